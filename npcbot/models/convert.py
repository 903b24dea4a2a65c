"""Turns a SmolLM2 checkpoint into GGUF, one tensor at a time so that it needs little memory and no torch."""

import json
import struct
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from npcbot.machine.notices import progress

FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")
Kind = gguf.GGMLQuantizationType

# Below this size a model is fast enough at eight bits, and loses too much at four.
FOUR_BITS_FROM_BYTES = 2_000_000_000


def convert(folder: Path, target: Path) -> None:
    config, tokenizer, chat = (json.loads((folder / name).read_text(encoding="utf-8")) for name in FILES[:3])
    weights = folder / FILES[3]
    with weights.open("rb") as file:
        (length,) = struct.unpack("<Q", file.read(8))
        tensors: dict[str, Any] = json.loads(file.read(length))
    tensors.pop("__metadata__", None)

    part = target.with_suffix(".part")
    writer = gguf.GGUFWriter(part, "llama")
    _describe_model(writer, config)
    _describe_tokenizer(writer, config, tokenizer, chat)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    total = weights.stat().st_size
    kinds = {name: _kind(name, tensor["shape"], total) for name, tensor in tensors.items()}
    for name, tensor in tensors.items():
        shape = gguf.quant_shape_to_byte_shape(tensor["shape"], kinds[name])
        known_as = names.get_name(name, try_suffixes=(".weight",)) or name
        writer.add_tensor_info(known_as, shape, np.dtype(np.uint8), int(np.prod(shape)), kinds[name])
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()

    with progress("Converting the model", total) as report:
        done = 8 + length
        for name, tensor in tensors.items():
            start, end = tensor["data_offsets"]
            raw = np.fromfile(weights, np.uint8, end - start, offset=8 + length + start)
            values = gguf.dequantize(raw.reshape(*tensor["shape"][:-1], -1), getattr(Kind, tensor["dtype"]))
            writer.write_tensor_data(gguf.quantize(_rotary_order(name, values, config), kinds[name]))
            done += end - start
            report(done)
    writer.close()
    part.replace(target)


def _kind(name: str, shape: list[int], model_bytes: int) -> Kind:
    if len(shape) == 1:
        return Kind.F32
    # The embedding doubles as the output layer, where rounding hurts most.
    return Kind.Q8_0 if "embed_tokens" in name or model_bytes < FOUR_BITS_FROM_BYTES else Kind.Q4_0


def _rotary_order(name: str, values: NDArray[Any], config: dict[str, Any]) -> NDArray[Any]:
    """llama.cpp rotates neighbouring rows together, where the checkpoint pairs the two halves of each head."""
    if "q_proj" not in name and "k_proj" not in name:
        return values
    heads = config["num_attention_heads" if "q_proj" in name else "num_key_value_heads"]
    return values.reshape(heads, 2, -1, values.shape[-1]).swapaxes(1, 2).reshape(values.shape)


def _describe_model(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def _describe_tokenizer(
    writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any], chat: dict[str, Any]
) -> None:
    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if each in special else gguf.TokenType.NORMAL for each in tokens])
    writer.add_token_merges(
        [each if isinstance(each, str) else " ".join(each) for each in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    if "chat_template" in chat:
        writer.add_chat_template(chat["chat_template"])

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import net.minestom.server.MinecraftServer;
import net.minestom.server.crypto.FilterMask;
import net.minestom.server.crypto.SignedMessageBody;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.palette.Palette;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.NetworkBuffer;
import net.minestom.server.network.packet.PacketVanilla;
import net.minestom.server.network.packet.server.play.ChunkDataPacket;
import net.minestom.server.network.packet.server.play.PlayerChatMessagePacket;

/** Reads a file of lines "state name hex" with Minestom's readers. Prints each name with Minestom's name for it, or the fault. */
public class ReadPackets {
    public static void main(String[] arguments) throws Exception {
        MinecraftServer.init();
        for (var line : Files.readAllLines(Path.of(arguments[0]))) {
            var parts = line.split(" ");
            try {
                System.out.println("=" + parts[1] + " " + read(ConnectionState.valueOf(parts[0].toUpperCase()), HexFormat.of().parseHex(parts[2])));
            } catch (Throwable error) {
                System.out.println("=" + parts[1] + " failed: " + error.toString().lines().findFirst().orElse(""));
            }
        }
        System.exit(0);
    }

    static NetworkBuffer bufferOf(byte[] bytes) {
        return NetworkBuffer.wrap(bytes, 0, bytes.length, MinecraftServer.process());
    }

    static String read(ConnectionState state, byte[] bytes) {
        var buffer = bufferOf(bytes);
        int id = buffer.read(NetworkBuffer.VAR_INT);
        var parser = PacketVanilla.SERVER_PACKET_PARSER;
        if (state == ConnectionState.PLAY && id == parser.play().packetInfo(PlayerChatMessagePacket.class).id()) return readChat(buffer);
        var packet = parser.parse(state, id, buffer);
        expectEnd(buffer);
        if (packet instanceof ChunkDataPacket column) readColumn(column);
        return packet.getClass().getSimpleName();
    }

    /** Field by field, since Minestom's reader for the whole takes neither the signature nor the target as optional. */
    static String readChat(NetworkBuffer buffer) {
        List.of(
            NetworkBuffer.UUID, NetworkBuffer.VAR_INT, NetworkBuffer.FixedRawBytes(256).optional(), SignedMessageBody.Packed.SERIALIZER,
            NetworkBuffer.COMPONENT.optional(), FilterMask.SERIALIZER, NetworkBuffer.VAR_INT, NetworkBuffer.COMPONENT, NetworkBuffer.COMPONENT.optional()
        ).forEach(buffer::read);
        expectEnd(buffer);
        return "PlayerChatMessagePacket";
    }

    /** After a single value Minestom writes an empty array, as the game does, but its reader leaves that unread. */
    static Palette readPalette(NetworkBuffer buffer, NetworkBuffer.Type<Palette> type) {
        var palette = buffer.read(type);
        if (palette.getClass().getSimpleName().equals("PaletteSingle") && buffer.read(NetworkBuffer.VAR_INT) != 0) throw new IllegalStateException("a single value has data");
        return palette;
    }

    static void readColumn(ChunkDataPacket column) {
        var buffer = bufferOf(column.chunkData().data());
        for (int section = 0; section < 24; section++) {
            buffer.read(NetworkBuffer.SHORT);
            readPalette(buffer, Palette.BLOCK_SERIALIZER).getAll((x, y, z, state) -> {
                if (Block.fromStateId(state) == null) throw new IllegalStateException("there is no block state " + state);
            });
            readPalette(buffer, Palette.BIOME_SERIALIZER);
        }
        expectEnd(buffer);
        var light = column.lightData();
        if (light.skyMask().cardinality() != 26 || light.skyLight().size() != 26 || light.blockMask().cardinality() != light.blockLight().size()) {
            throw new IllegalStateException("the light does not match its masks");
        }
    }

    static void expectEnd(NetworkBuffer buffer) {
        if (buffer.readableBytes() != 0) throw new IllegalStateException(buffer.readableBytes() + " bytes are left over");
    }
}

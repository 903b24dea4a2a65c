import java.time.Instant;
import java.util.*;
import net.kyori.adventure.text.Component;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.builder.Command;
import net.minestom.server.command.builder.arguments.ArgumentType;
import net.minestom.server.crypto.FilterMask;
import net.minestom.server.crypto.LastSeenMessages;
import net.minestom.server.crypto.SignedMessageBody;
import net.minestom.server.entity.Player;
import net.minestom.server.event.player.PlayerChatEvent;
import net.minestom.server.event.player.PlayerPacketEvent;
import net.minestom.server.network.NetworkBuffer;
import net.minestom.server.network.packet.PacketVanilla;
import net.minestom.server.network.packet.client.play.ClientChatAckPacket;
import net.minestom.server.network.packet.client.play.ClientChatMessagePacket;
import net.minestom.server.network.packet.server.BufferedPacket;
import net.minestom.server.network.packet.server.play.PlayerChatMessagePacket;

/**
 * Chat as a LAN host sends it: every line has a signature, and a client must acknowledge the last 20 correctly.
 * Minestom reads the packets. The rule is not in Minestom, and follows the protocol's documentation.
 */
public class SignedChat {
    static final int WINDOW = 20;
    static final int NOT_COMPRESSED = 0;
    static final Map<Player, SignedChat> states = new WeakHashMap<>();

    final List<byte[]> sent = new ArrayList<>(Collections.nCopies(WINDOW, null));
    int count = 0;

    static void start() {
        var events = MinecraftServer.getGlobalEventHandler();
        events.addListener(PlayerPacketEvent.class, event -> {
            var state = of(event.getPlayer());
            boolean isValid = switch (event.getPacket()) {
                case ClientChatMessagePacket packet -> state.advance(packet.ackOffset()) && state.agrees(packet.ackList(), Versioned.checksumOf(packet));
                case ClientChatAckPacket packet -> state.advance(packet.offset());
                default -> true;
            };
            if (!isValid) event.getPlayer().kick("Chat message validation failure");
        });
        events.addListener(PlayerChatEvent.class, event -> {
            event.setCancelled(true);
            for (var to : MinecraftServer.getConnectionManager().getOnlinePlayers()) deliver(to, event.getPlayer(), "chat", event.getRawMessage(), null);
        });
        var tell = new Command("tell");
        var name = ArgumentType.Word("name");
        var words = ArgumentType.StringArray("words");
        tell.addSyntax((sender, given) -> {
            var to = MinecraftServer.getConnectionManager().getOnlinePlayerByUsername(given.get(name));
            var text = String.join(" ", given.get(words));
            deliver((Player) sender, (Player) sender, "msg_command_outgoing", text, Component.text(to.getUsername()));
            deliver(to, (Player) sender, "msg_command_incoming", text, null);
        }, name, words);
        MinecraftServer.getCommandManager().register(tell);
    }

    static synchronized SignedChat of(Player player) {
        return states.computeIfAbsent(player, ignored -> new SignedChat());
    }

    static void deliver(Player to, Player from, String kind, String text, Component target) {
        var state = of(to);
        var signature = new byte[256];
        new Random().nextBytes(signature);
        synchronized (state) {
            state.sent.add(signature);
            to.sendPacket(packet(state.count++, from, signature, text, kind, target));
        }
    }

    /** Field by field. Minestom never sends this packet itself, and its class for it lacks the flag before the target. */
    static BufferedPacket packet(int number, Player from, byte[] signature, String text, String kind, Component target) {
        var body = NetworkBuffer.makeArray(buffer -> {
            buffer.write(NetworkBuffer.VAR_INT, NOT_COMPRESSED);
            buffer.write(NetworkBuffer.VAR_INT, PacketVanilla.SERVER_PACKET_PARSER.play().packetInfo(PlayerChatMessagePacket.class).id());
            if (Versioned.NUMBERS_ALL_CHAT) buffer.write(NetworkBuffer.VAR_INT, number);
            buffer.write(NetworkBuffer.UUID, from.getUuid());
            buffer.write(NetworkBuffer.VAR_INT, number);
            buffer.write(NetworkBuffer.RAW_BYTES.optional(), signature);
            buffer.write(SignedMessageBody.Packed.SERIALIZER, new SignedMessageBody.Packed(text, Instant.now(), 1, new LastSeenMessages.Packed(List.of())));
            buffer.write(NetworkBuffer.COMPONENT.optional(), null);
            buffer.write(FilterMask.SERIALIZER, new FilterMask(FilterMask.Type.PASS_THROUGH, new BitSet()));
            // 0 would mean that the type itself follows.
            buffer.write(NetworkBuffer.VAR_INT, Versioned.chatType(kind) + 1);
            buffer.write(NetworkBuffer.COMPONENT, Component.text(from.getUsername()));
            buffer.write(NetworkBuffer.COMPONENT.optional(), target);
        }, MinecraftServer.process());
        var framed = NetworkBuffer.makeArray(NetworkBuffer.BYTE_ARRAY, body);
        return new BufferedPacket(NetworkBuffer.wrap(framed, 0, framed.length), 0, framed.length);
    }

    synchronized boolean advance(int offset) {
        if (offset < 0 || offset > sent.size() - WINDOW) return false;
        sent.subList(0, offset).clear();
        return true;
    }

    synchronized boolean agrees(BitSet acknowledged, byte checksum) {
        int hash = 1;
        for (int index : acknowledged.stream().toArray()) {
            if (sent.get(index) == null) return false;
            hash = 31 * hash + Arrays.hashCode(sent.get(index));
        }
        return checksum == 0 || checksum == ((byte) hash == 0 ? 1 : (byte) hash);
    }
}

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import net.minestom.server.MinecraftServer;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.palette.Palette;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.NetworkBuffer;
import net.minestom.server.network.packet.PacketVanilla;
import net.minestom.server.network.packet.server.play.ChunkDataPacket;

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
        var packet = PacketVanilla.SERVER_PACKET_PARSER.parse(state, buffer.read(NetworkBuffer.VAR_INT), buffer);
        expectEnd(buffer);
        if (packet instanceof ChunkDataPacket column) readColumn(column);
        return packet.getClass().getSimpleName();
    }

    static void readColumn(ChunkDataPacket column) {
        var buffer = bufferOf(column.chunkData().data());
        for (int section = 0; section < 24; section++) {
            buffer.read(NetworkBuffer.SHORT);
            buffer.read(Palette.BLOCK_SERIALIZER).getAll((x, y, z, state) -> {
                if (Block.fromStateId(state) == null) throw new IllegalStateException("there is no block state " + state);
            });
            buffer.read(Palette.BIOME_SERIALIZER);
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

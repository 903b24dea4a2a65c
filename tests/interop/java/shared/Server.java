import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.EntityPose;
import net.minestom.server.entity.Player;
import net.minestom.server.event.player.*;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.LightingChunk;
import net.minestom.server.instance.block.Block;
import net.minestom.server.inventory.Inventory;
import net.minestom.server.inventory.InventoryType;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.client.play.ClientEntityActionPacket;

/** A flat world of stone, with its floor at y = 63. It answers each line of standard input with one that begins with "=". */
public class Server {
    static InstanceContainer world;
    static Inventory chest;
    static final Map<String, Object> seen = new ConcurrentHashMap<>();

    public static void main(String[] arguments) throws Exception {
        var server = MinecraftServer.init();
        world = MinecraftServer.getInstanceManager().createInstanceContainer();
        world.setChunkSupplier(LightingChunk::new);
        world.setGenerator(unit -> unit.modifier().fillHeight(48, 64, Block.STONE));
        chest = new Inventory(InventoryType.CHEST_3_ROW, "Chest");
        listen();
        SignedChat.start();
        server.start("127.0.0.1", Integer.parseInt(arguments[0]));
        System.out.println("=" + MinecraftServer.VERSION_NAME);
        var input = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = input.readLine()) != null; ) {
            var words = line.split(" ");
            var answer = new CompletableFuture<Object>();
            world.scheduleNextTick(ignored -> answer.complete(run(words)));
            System.out.println("=" + answer.get());
        }
        System.exit(0);
    }

    static void listen() {
        var events = MinecraftServer.getGlobalEventHandler();
        events.addListener(AsyncPlayerConfigurationEvent.class, event -> {
            event.setSpawningInstance(world);
            event.getPlayer().setRespawnPoint(new Pos(0.5, 64, 0.5));
        });
        events.addListener(PlayerMoveEvent.class, event -> {
            if (!isInABlock(event.getNewPosition())) return;
            event.setCancelled(true);
            seen.merge("sent_back", 1, (one, other) -> (int) one + 1);
        });
        events.addListener(PlayerStartDiggingEvent.class, event -> seen.put("dig_began", System.currentTimeMillis()));
        events.addListener(PlayerFinishDiggingEvent.class, event -> seen.put("dig_ms", System.currentTimeMillis() - (long) seen.get("dig_began")));
        events.addListener(PlayerBlockInteractEvent.class, event -> {
            if (!event.getBlock().compare(Block.CHEST)) return;
            event.setBlockingItemUse(true);
            event.getPlayer().openInventory(chest);
        });
        events.addListener(PlayerPacketEvent.class, event -> {
            if (event.getPacket() instanceof ClientEntityActionPacket packet && packet.action() == ClientEntityActionPacket.Action.LEAVE_BED) {
                seen.put("left_bed", true);
                event.getPlayer().setPose(EntityPose.STANDING);
            }
        });
    }

    /** As Paper judges it: with the game's 32-bit width, and no tolerance. */
    static boolean isInABlock(Pos feet) {
        double half = 0.6f / 2;
        for (double x : new double[] {feet.x() - half + 1e-12, feet.x() + half - 1e-12}) {
            for (double z : new double[] {feet.z() - half + 1e-12, feet.z() + half - 1e-12}) {
                if (world.getBlock(new Vec(x, feet.y() + 1e-6, z)).compare(Block.STONE)) return true;
            }
        }
        return false;
    }

    static Object run(String[] words) {
        try {
            return answer(words);
        } catch (RuntimeException error) {
            return "failed: " + error;
        }
    }

    static Object answer(String[] words) {
        Player player = MinecraftServer.getConnectionManager().getOnlinePlayerByUsername(words[1]);
        switch (words[0]) {
            case "tp" -> player.teleport(new Pos(at(words).x() + 0.5, at(words).y(), at(words).z() + 0.5));
            case "set" -> world.setBlock(at(words), Versioned.block(words[1]));
            case "give" -> player.getInventory().addItemStack(ItemStack.of(material(words[2]), Integer.parseInt(words[3])));
            case "give_enchanted" -> player.getInventory().addItemStack(Versioned.enchanted(material(words[2]), words[3], Integer.parseInt(words[4])));
            case "stock" -> chest.addItemStack(ItemStack.of(material(words[1]), Integer.parseInt(words[2])));
            case "lay_down" -> player.setPose(EntityPose.SLEEPING);
            case "kick" -> player.kick("Out you go");
            case "is" -> { return world.getBlock(at(words)).compare(Versioned.block(words[1])); }
            case "where" -> { return player.getPosition().x() + " " + player.getPosition().y() + " " + player.getPosition().z(); }
            case "items" -> { return listed(player == null ? chest.getItemStacks() : player.getInventory().getItemStacks()); }
            case "seen" -> { return seen.getOrDefault(words[1], 0); }
            case "block_entity" -> { return Versioned.block(words[1]).registry().blockEntityId(); }
            default -> throw new IllegalArgumentException(words[0]);
        }
        return "done";
    }

    static Point at(String[] words) {
        return new Vec(Integer.parseInt(words[2]), Integer.parseInt(words[3]), Integer.parseInt(words[4]));
    }

    static Material material(String name) {
        return Material.values().stream().filter(each -> each.name().equals("minecraft:" + name)).findAny().orElseThrow();
    }

    static String listed(ItemStack[] stacks) {
        return Arrays.stream(stacks).filter(stack -> !stack.isAir())
            .map(stack -> stack.material().name().replace("minecraft:", "") + "=" + stack.amount()).sorted().collect(Collectors.joining(" "));
    }
}

import net.minestom.server.MinecraftServer;
import net.minestom.server.component.DataComponents;
import net.minestom.server.registry.RegistryKey;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.item.component.EnchantmentList;
import net.minestom.server.network.packet.client.play.ClientChatMessagePacket;

/** The calls that differ between Minestom's versions. */
class Versioned {
    static final boolean NUMBERS_ALL_CHAT = true;

    static Block block(String name) {
        return Block.fromKey("minecraft:" + name);
    }

    static ItemStack enchanted(Material material, String enchantment, int level) {
        return ItemStack.of(material).with(DataComponents.ENCHANTMENTS, new EnchantmentList(RegistryKey.unsafeOf("minecraft:" + enchantment), level));
    }

    static int chatType(String name) {
        return MinecraftServer.getChatTypeRegistry().getId(RegistryKey.unsafeOf("minecraft:" + name));
    }

    static byte checksumOf(ClientChatMessagePacket packet) {
        return packet.checksum();
    }
}

// Packages, and parts of packages, that ship no types.
declare module 'flying-squid'
declare module 'flying-squid/*'
declare module 'mineflayer-pathfinder/lib/heap'
declare module 'mojangson'
declare module 'prismarine-physics/lib/aabb'
declare module 'random-seed'

// What the plugins add to flying-squid's server, players and entities.
import type { EventEmitter } from 'node:events'
import type { Vec3 } from 'vec3'

declare global {
  /** Items of one kind. `components` are the protocol's data components. */
  interface Stack { name: string, count: number, components?: { type: string, data: any }[] }
  type Slots = (Stack | null)[]
  type Props = Record<string, string>
  interface BlockState { id: number, name: string, props: Props, solid: boolean, shapes: number[][] }
  type Text = string | Record<string, any> | any[]
  type Metadata = Record<string, { type: string, value: unknown }>

  interface Settings {
    host: string
    port: number
    seed: string
    gameMode: string
    difficulty: string
    viewDistance: number
    spawnProtection: number
    saveOff: boolean
    whitelist: string[] | null
    rcon: { port: number, password: string }
    [key: string]: any
  }

  interface Entity extends EventEmitter {
    id: number
    uuid: string
    name: string
    type: string
    position: Vec3
    /** Blocks a tick. */
    velocity: Vec3
    /** Degrees, as the protocol has them. */
    yaw: number
    pitch: number
    onGround: boolean
    width: number
    height: number
    health: number
    shown: Metadata
    tags: string[]
    [key: string]: any
  }

  interface Player extends Entity {
    _client: any
    username: string
    op: boolean
    gameMode: string
    /** Numbered as in the inventory window: 5-8 armour, 9-35 bag, 36-44 hotbar, 45 off hand. */
    slots: Slots
    hotbar: number
    menu: import('./menu').Menu
    send(packet: string, fields: object): void
    tell(text: Text): void
    held(): Stack | null
  }

  /** Who runs a command: a player, or RCON. */
  interface Source { player?: Player, position: Vec3, op: boolean }
  type Command = (line: import('./commands/line').Line, source: Source) => string | void
  /** Returns true when the block took the click, so that nothing is placed. */
  type BlockUse = (player: Player, position: Vec3, block: BlockState) => boolean
  /** Returns true when the held item did something to the block. */
  type ItemUse = (player: Player, position: Vec3, block: BlockState, face: string) => boolean
  type BlockTick = (position: Vec3, block: BlockState) => void

  interface Server extends EventEmitter {
    _server: any
    terrain: import('./terrain').Terrain
    players: Player[]
    entities: Record<number, Entity>
    tickCount: number
    command(names: string, run: Command, options?: { op?: boolean }): void
    onUse(blocks: RegExp, use: BlockUse): void
    onApply(items: RegExp, apply: ItemUse): void
    onRandomTick(blocks: RegExp, react: BlockTick): void
    /** `react` is called that many ticks after the block, or one beside it, has changed. */
    onDisturbed(blocks: RegExp, ticks: number, react: BlockTick): void
    [key: string]: any
  }

  interface Plugin {
    server?(serv: Server, settings: Settings): void
    player?(player: Player, serv: Server, settings: Settings): void
  }
}

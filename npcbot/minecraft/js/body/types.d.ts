import type { Vec3 } from 'vec3'

declare global {
  type Xyz = [number, number, number]

  /** One mineflayer bot and what it keeps in mind between jobs. */
  interface Avatar {
    /** mineflayer's own types lag behind it. */
    bot: any
    emit(event: string, fields?: object): void
    /** Ends when the last job that needs the hands and feet has. */
    busy: Promise<unknown>
    /** Players whose clients carry npcbot's mark. */
    marked: Set<string>
    /** Floors of the stairs that it has cut, which it must leave in place to get back. */
    trail: Set<string>
    /** Where it has dug. */
    dug: Vec3[]
  }

  /** Its arguments and its result cross the bridge as JSON. */
  type Operation = (avatar: Avatar, args: any, signal: AbortSignal) => unknown
}

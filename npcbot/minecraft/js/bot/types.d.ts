import type { Vec3 } from 'vec3'

declare global {
  type Xyz = [number, number, number]

  /** One mineflayer bot and what it keeps in mind between jobs. */
  interface Avatar {
    /** mineflayer's own types lag behind it. */
    bot: any
    /** False for the body of a person who plays from the terminal or the console. */
    isNpc: boolean
    emit(event: string, fields?: object): void
    /** Ends when the last job that needs the hands and feet has. */
    busy: Promise<unknown>
    /** Players whose clients carry npcbot's mark. */
    marked: Set<string>
    /** Floors of the stairs that it has cut, which it must leave in place to get back. */
    trail: Set<string>
    /** Where it has dug. */
    dug: Vec3[]
    /** The blocks of the pillar that it is standing on, lowest first. */
    pillar: Vec3[]
    /** The logs of a tall tree that it has not finished with. */
    felling: Vec3[]
    /** Where it was told not to touch anything. */
    zones: { centre: Vec3, radius: number }[]
    breakable: Set<string> | null
    /** Opposite corners of the place where it is about to build, which it keeps clear while it gathers. */
    site: [Vec3, Vec3] | null
    /** All that it has seen each player hold or wear. */
    gear: Map<string, Set<string>>
    /** The names of what it carries for others. */
    goods: Set<string>
    /** What it has seen anyone pick up, since it was last asked. */
    pickups: { item: string, count: number, by: string, throwers: string[] }[]
    pickedUpAt: number
    diedAt: number
    isThrowing: boolean
    /** Those of the jobs that are running or waiting. */
    controllers: Set<AbortController>
    /** Breaks into the running job, if it is one that can be begun again. */
    interrupt: (() => void) | null
    fighting: boolean
    /** Logs off for a moment, and on again. */
    stepOut(): Promise<void>
    /** Ends when it is back. */
    away: Promise<void> | null
  }

  /** Something that the body does unasked. Python has a phrase for each kind. */
  interface Reflex { kind: string, detail?: string, act(signal: AbortSignal): Promise<unknown> }

  /** Its arguments and its result cross the bridge as JSON. */
  type Operation = (avatar: Avatar, args: any, signal: AbortSignal) => unknown
}

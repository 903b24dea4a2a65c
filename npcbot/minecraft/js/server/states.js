// Block states: between the protocol's numbers and names with properties.
const { Vec3 } = require('vec3')
const { data, Block } = require('./registry')

/** @type {Map<number, BlockState>} */
const known = new Map()

/** @type {Record<string, Vec3>} In the order in which the protocol numbers a block's faces. */
const SIDES = {
  down: new Vec3(0, -1, 0),
  up: new Vec3(0, 1, 0),
  north: new Vec3(0, 0, -1),
  south: new Vec3(0, 0, 1),
  west: new Vec3(-1, 0, 0),
  east: new Vec3(1, 0, 0)
}

/** Clockwise, as seen from above. */
const HORIZONTAL = ['north', 'east', 'south', 'west']

/** @param {number} id @returns {BlockState} */
function stateById (id) {
  let state = known.get(id)
  if (!state) {
    const block = Block.fromStateId(id, 0)
    const props = Object.fromEntries(Object.entries(block.getProperties()).map(([key, value]) => [key, String(value)]))
    state = { id, name: block.name, props, solid: block.shapes.length > 0, shapes: block.shapes }
    known.set(id, state)
  }
  return state
}

/**
 * The block's default state with some properties changed. Those that it lacks, or whose value it can't take, stay.
 * @param {string} name
 * @param {Props} [props]
 * @returns {BlockState}
 */
function stateOf (name, props = {}) {
  const kind = data.blocksByName[name]
  const defaults = stateById(kind.defaultState).props
  let offset = 0
  for (const property of kind.states) {
    const values = property.values ?? ['true', 'false']
    const wanted = values.indexOf(props[property.name])
    offset = offset * values.length + (wanted < 0 ? values.indexOf(defaults[property.name]) : wanted)
  }
  return stateById(kind.minStateId + offset)
}

/** @param {BlockState} state @param {Props} props */
const changed = (state, props) => stateOf(state.name, { ...state.props, ...props })

/** @param {BlockState} state @param {Props} props */
const matches = (state, props) => Object.entries(props).every(([key, value]) => state.props[key] === value)

/** Whether a placed block may simply take this one's place. @param {BlockState} state */
const isReplaceable = state => /^(air|cave_air|water|lava|bubble_column|(short_|tall_)grass|(tall_)?seagrass|(large_)?fern|dead_bush|vine|glow_lichen|fire)$/.test(state.name)

/** @param {BlockState} state */
const isCube = ({ shapes }) => shapes.length === 1 && shapes[0].join() === '0,0,0,1,1,1'

/** "water", "lava" or null. @param {BlockState} state */
function fluidIn ({ name, props }) {
  if (name === 'lava') return name
  return props.waterlogged === 'true' || /^(water|bubble_column|kelp|kelp_plant|(tall_)?seagrass)$/.test(name) ? 'water' : null
}

module.exports = { AIR: stateById(0), SIDES, HORIZONTAL, stateById, stateOf, changed, matches, isReplaceable, isCube, fluidIn }

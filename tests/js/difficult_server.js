// A server that makes one kind of trouble, as Mojang's or a plugin would. It prints its port and ends with its parent.
const { createServer } = require('minecraft-protocol')

const { refuse, times = Infinity, protocol } = JSON.parse(process.argv[2])
const server = createServer({
  host: '127.0.0.1',
  port: '0',
  version: '1.21.3',
  'online-mode': false,
  hideErrors: true,
  beforePing: status => protocol ? { ...status, version: { name: '99.1', protocol } } : status
})
let refused = 0
server.on('connection', client => client.prependOnceListener('login_start', () => {
  client.end('refused', JSON.stringify(refused++ < times ? refuse : { translate: 'multiplayer.disconnect.server_full' }))
}))
server.on('listening', () => console.log(server.socketServer.address().port))
process.stdin.on('end', () => process.exit(0)).resume()

// Preloaded into the embedded world. Writes down each packet that it sends, as "state name hex".
const fs = require('node:fs')
const Client = require('minecraft-protocol/src/client')

const write = Client.prototype.write
Client.prototype.write = function (name, params) {
  fs.appendFileSync(process.env.RECORDED_PACKETS, `${this.state} ${name} ${this.serializer.createPacketBuffer({ name, params }).toString('hex')}\n`)
  write.call(this, name, params)
}

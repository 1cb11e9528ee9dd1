// node server.js PORT DATABASE_URL
const { PostgresStore } = require("bgio-postgres");
const { Server, SocketIO } = require("boardgame.io/server");
const scramble = require("./scramble");

const CONNECTIONS = 5; // neither 3 nor 10 is faster
const [port, databaseUrl] = process.argv.slice(2);

const server = Server({
  games: [scramble],
  origins: false,
  db: new PostgresStore(databaseUrl, { logging: false, pool: { min: CONNECTIONS, max: CONNECTIONS } }),
  transport: new SocketIO({ socketOpts: { transports: ["websocket"], perMessageDeflate: false } }),
});

// So that garbage is not counted as the memory of its rooms.
server.router.post("/collect", (context) => {
  global.gc();
  context.body = {};
});

server.run({ port: { port: Number(port), host: "127.0.0.1", backlog: 2048 } });

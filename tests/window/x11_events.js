// Does what the rest of a desktop does to a window: drops a file on it by XDND, closes or maximises it, and sets the
// scale and the screen saver. Debian has no small tool for most of these, so this sends the X11 requests itself.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { pathToFileURL } from "node:url";

import { eventually } from "../support/program.js";

const opcodes = {
  createWindow: 1,
  internAtom: 16,
  changeProperty: 18,
  setSelectionOwner: 22,
  sendEvent: 25,
  queryExtension: 98,
  setScreenSaver: 107,
};
const kinds = { error: 0, reply: 1, selectionRequest: 30, selectionNotify: 31, clientMessage: 33 };
const xdndVersion = 5;

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const padded = (text) => Buffer.concat([Buffer.from(text)], Math.ceil(Buffer.byteLength(text) / 4) * 4);

class Connection {
  #received = Buffer.alloc(0);

  static async open(display) {
    const x = new Connection();
    x.socket = connect(`/tmp/.X11-unix/X${display.slice(1)}`);
    x.socket.on("data", (bytes) => (x.#received = Buffer.concat([x.#received, bytes])));
    // Little-endian, version 11, and no authorisation, which a test's own Xvfb does not ask for.
    x.socket.write(words(0x6c | (11 << 16), 0, 0));
    const head = await x.#read(8);
    assert.equal(head[0], 1, "The display refused the connection");
    const setup = await x.#read(head.readUInt16LE(6) * 4);
    x.freeId = setup.readUInt32LE(4);
    x.root = setup.readUInt32LE(32 + Math.ceil(setup.readUInt16LE(16) / 4) * 4 + setup[21] * 8);
    return x;
  }

  async #read(count) {
    while (this.#received.length < count) await once(this.socket, "data");
    const bytes = this.#received.subarray(0, count);
    this.#received = this.#received.subarray(count);
    return bytes;
  }

  send(name, ...parts) {
    const body = Buffer.concat(parts);
    this.socket.write(Buffer.concat([words(opcodes[name] | ((body.length / 4 + 1) << 16)), body]));
  }

  sendEvent(window, ...event) {
    this.send("sendEvent", words(window, 0), Buffer.concat([words(...event)], 32));
  }

  async next(kind) {
    for (;;) {
      const packet = await this.#read(32);
      assert.notEqual(packet[0], kinds.error, `X error ${packet[1]}`);
      if ((packet[0] & 0x7f) === kinds[kind]) return packet;
    }
  }

  async atom(name) {
    this.send("internAtom", words(name.length), padded(name));
    return (await this.next("reply")).readUInt32LE(8);
  }
}

export async function dropFile(desktop, path) {
  const x = await Connection.open(desktop.env.DISPLAY);
  const [source, target] = [x.freeId, Number(desktop.id)];
  const [uriList, copy] = [await x.atom("text/uri-list"), await x.atom("XdndActionCopy")];
  const tell = async (name, ...data) =>
    x.sendEvent(target, kinds.clientMessage | (32 << 8), target, await x.atom(name), source, ...data);

  x.send("createWindow", words(source, x.root, 0, 1 | (1 << 16), 0, 0, 0));
  x.send("setSelectionOwner", words(source, await x.atom("XdndSelection"), 0));
  await tell("XdndEnter", xdndVersion << 24, uriList);
  await tell("XdndPosition", 0, (640 << 16) | 360, 0, copy);
  await x.next("clientMessage");
  await tell("XdndDrop");

  const request = await x.next("selectionRequest");
  const [time, , requestor, selection, type, property] = [4, 8, 12, 16, 20, 24].map((at) => request.readUInt32LE(at));
  const list = `${pathToFileURL(path)}\r\n`;
  x.send("changeProperty", words(requestor, property, type, 8, list.length), padded(list));
  x.sendEvent(requestor, kinds.selectionNotify, time, requestor, selection, type, property);
  await x.next("clientMessage");
  x.socket.destroy();
}

/** Asks the window to close, as a window manager does when its close button is pressed. */
export async function askToClose(desktop) {
  const x = await Connection.open(desktop.env.DISPLAY);
  const target = Number(desktop.id);
  const [protocols, close] = [await x.atom("WM_PROTOCOLS"), await x.atom("WM_DELETE_WINDOW")];
  x.sendEvent(target, kinds.clientMessage | (32 << 8), target, protocols, close);
  // A reply shows that the event has been sent.
  await x.atom("WM_PROTOCOLS");
  x.socket.destroy();
}

/** Asks the window manager to maximise the window, as its button does. */
export async function maximise(desktop) {
  const x = await Connection.open(desktop.env.DISPLAY);
  const [add, substructureMasks] = [1, 3 << 19];
  const states = [await x.atom("_NET_WM_STATE_MAXIMIZED_VERT"), await x.atom("_NET_WM_STATE_MAXIMIZED_HORZ")];
  const message = [kinds.clientMessage | (32 << 8), Number(desktop.id), await x.atom("_NET_WM_STATE"), add, ...states];
  x.send("sendEvent", words(x.root, substructureMasks, ...message, 0, 0));
  await x.atom("_NET_WM_STATE");
  x.socket.destroy();
}

/** Sets `Xft.dpi`, as a desktop's settings do. */
export async function setDpi(desktop, dpi) {
  const x = await Connection.open(desktop.env.DISPLAY);
  const text = `Xft.dpi:\t${dpi}\n`;
  const [property, type] = [await x.atom("RESOURCE_MANAGER"), await x.atom("STRING")];
  x.send("changeProperty", words(x.root, property, type, 8, text.length), padded(text));
  await x.atom("STRING");
  x.socket.destroy();
}

/** Sets the screen saver to start after a second with no input, and waits until it has started. */
export async function waitForScreenSaver(desktop) {
  const x = await Connection.open(desktop.env.DISPLAY);
  const [extension, queryInfo, isOn] = ["MIT-SCREEN-SAVER", 1, 1];
  x.send("setScreenSaver", words(1, 0x0101));
  x.send("queryExtension", words(extension.length), padded(extension));
  const opcode = (await x.next("reply"))[9];
  try {
    await eventually(async () => {
      x.socket.write(words(opcode | (queryInfo << 8) | (2 << 16), x.root));
      return (await x.next("reply"))[1] === isOn;
    });
  } finally {
    x.socket.destroy();
  }
}

/** Presses each chord, a list of key codes. xdotool would switch to the first of several layouts for each key. */
export async function pressKeycodes(desktop, chords) {
  const x = await Connection.open(desktop.env.DISPLAY);
  const [extension, fakeInput, keyPress, keyRelease] = ["XTEST", 2, 2, 3];
  x.send("queryExtension", words(extension.length), padded(extension));
  const opcode = (await x.next("reply"))[9];
  const fake = (kind, code) =>
    x.socket.write(Buffer.concat([words(opcode | (fakeInput << 8) | (9 << 16), kind | (code << 8))], 36));
  for (const chord of chords) {
    for (const code of chord) fake(keyPress, code);
    for (const code of [...chord].reverse()) fake(keyRelease, code);
  }
  await x.atom("STRING");
  x.socket.destroy();
}

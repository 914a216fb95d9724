// Loads the game, gives it what it needs of the browser, and starts it.
import { wasm } from "hopline:assets";
import { androidApp } from "./android";
import { Core, type Host } from "./core";
import { byId } from "./dom";
import { fetchAsset } from "./fetching";
import { FrontEnd } from "./front_end";
import { folder, Keeper } from "./keeper";
import { fetchLikelyLanguage, Languages } from "./languages";
import { keepPlace, launchValues, leadsIntoARace } from "./launch";
import { fetchTheRestForOffline, installForOffline } from "./offline";
import { firstSoundPacks, firstSpritePacks } from "./pack_names";
import { Pictures } from "./pictures";
import { Sockets } from "./sockets";
import { Speaker } from "./speaker";
import { recall, remember } from "./tab_memory";
import { copy, download, openServersReplay, pickFile, takeDroppedFiles } from "./transfers";

// A page simply ends, so what is on its way to the profile gets there first.
async function quit(keeper: Keeper): Promise<void> {
  await keeper.flush();
  androidApp?.quit();
}

function hostFor(core: Core, keeper: Keeper, languages: Languages): Host {
  const sockets = new Sockets(core);

  return {
    dial: (socket, url) => sockets.dial(socket, url),
    send: (socket, bytes) => sockets.send(socket, bytes),
    hangUp: (socket) => sockets.hangUp(socket),
    goTo: (url) => location.assign(url),
    copy,
    download,
    pickFile: () => pickFile(core),
    fetchLanguage: (code) => languages.fetch(code),
    quit: () => queueMicrotask(() => void quit(keeper)),
    keepPlace,
    print: (line) => console.log(line),
  };
}

async function loadCore(): Promise<Core> {
  const bytes = await (await fetchAsset(wasm)).arrayBuffer();
  return Core.instantiate(await WebAssembly.compile(bytes));
}

// What a first race can do without waits until one has begun, in this visit or an earlier one.
async function fetchTheRest(speaker: Speaker): Promise<void> {
  remember("localStorage", "has played", "yes");
  await speaker.fetchFreely();
  speaker.prepareLatePacks();
  installForOffline();
  fetchTheRestForOffline();
}

function runFrontEnd(core: Core, keeper: Keeper, pictures: Pictures, languages: Languages): void {
  const speaker = new Speaker();
  const frontEnd = new FrontEnd({
    core,
    keeper,
    pictures,
    languages,
    quit: () => void quit(keeper),
    speaker,
    onFirstMatch: () => void fetchTheRest(speaker),
  });

  pictures.onPack = (pack) => {
    speaker.prepareForMatch(pack);
    frontEnd.redraw();
  };
  byId("splash").hidden = true;
  frontEnd.run();

  for (const pack of firstSoundPacks) speaker.prepare(pack);
  if (recall("localStorage", "has played")) void speaker.fetchFreely();
  if (!leadsIntoARace()) installForOffline();
}

async function start(): Promise<void> {
  fetchLikelyLanguage();
  const pictures = new Pictures();
  const [core] = await Promise.all([loadCore(), ...firstSpritePacks.map((pack) => pictures.load(pack))]);

  const keeper = new Keeper(core);
  const languages = new Languages(core);
  const canKeep = await keeper.load();
  core.serve(hostFor(core, keeper, languages));
  core.start(launchValues(), folder, performance.now());
  if (!canKeep) core.storageFailed();

  await languages.settled();
  core.openFirstScreen(performance.now());
  runFrontEnd(core, keeper, pictures, languages);
  takeDroppedFiles(core);

  const replay = new URLSearchParams(location.search).get("replay");
  if (replay !== null) await openServersReplay(core, replay);
}

// guard.ts does the same for an error that nothing catches.
function apologise(error: unknown): void {
  console.error(error);
  byId("splash").hidden = false;
  byId("splash").className = error instanceof WebAssembly.CompileError ? "too-old" : "broken";
}

if (byId("splash").className !== "too-old") start().catch(apologise);

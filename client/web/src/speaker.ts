// Plays effects and music. A browser allows sound only after a touch or a key. Where it has no Web Audio or
// cannot decode a file, there is silence and nothing more.
import { music, soundPacks } from "hopline:assets";
import { fetchAsset, Loads } from "./fetching";
import { isLate, soundPackOf } from "./pack_names";
import type { Audio, Sound } from "./view";

// Leaves room for several effects at once.
const headroom = 0.75;
// A sound at the edge is still heard in the other ear.
const widestPan = 0.6;
const fadeSeconds = 0.4;

interface Tune {
  name: string;
  fader?: GainNode;
  source?: AudioBufferSourceNode;
}

const ignore = () => undefined;

export class Speaker {
  // A tune is as large as all the rest of the game, so none is fetched until this is set.
  private mayFetchMusic = false;
  // The packs that wait for `fetchFreely`, and null after it.
  private heldBack: Set<string> | null = new Set();

  private output: { context: AudioContext; music: GainNode } | null = null;
  private readonly packs = new Loads((pack) => this.fetchPack(pack));
  // These only fill the browser's cache.
  private readonly nextTunes = new Loads(async (name) => {
    await (await fetchAsset(music[name] ?? name)).blob();
  });
  private readonly undecoded = new Map<string, ArrayBuffer>();
  private readonly effects = new Map<string, AudioBuffer>();
  private tune: Tune = { name: "" };

  constructor() {
    for (const gesture of ["pointerdown", "pointerup", "keydown"])
      addEventListener(gesture, () => this.wake(), true);
    document.addEventListener("visibilitychange", () => this.followVisibility());
  }

  prepare(pack: string): void {
    if (pack in soundPacks) void this.packs.get(pack);
  }

  prepareLatePacks(): void {
    for (const pack of Object.keys(soundPacks).filter(isLate)) this.prepare(pack);
  }

  // For sounds that no menu or lobby makes.
  prepareForMatch(pack: string): void {
    if (this.heldBack) this.heldBack.add(pack);
    else this.prepare(pack);
  }

  // What was held back has the link to itself, so that it comes within a countdown.
  async fetchFreely(): Promise<void> {
    const packs = [...(this.heldBack ?? [])].filter((pack) => pack in soundPacks);
    this.heldBack = null;

    await Promise.allSettled(packs.map((pack) => this.packs.get(pack)));
    this.mayFetchMusic = true;
  }

  // For each frame.
  play(audio: Audio): void {
    if (!this.output) return;

    for (const sound of audio.sounds) this.playEffect(this.output.context, sound, audio.effectsVolume);
    this.output.music.gain.value = headroom * audio.musicVolume;

    const wanted = this.mayFetchMusic && audio.musicVolume > 0 ? audio.music : "";
    if (wanted !== this.tune.name) this.changeTune(wanted).catch(ignore);
    if (wanted !== "" && audio.nextMusic !== "" && audio.nextMusic !== wanted)
      void this.nextTunes.get(audio.nextMusic);
  }

  private wake(): void {
    if (!this.output && "AudioContext" in window) {
      const context = new AudioContext();
      this.output = { context, music: context.createGain() };
      this.output.music.connect(context.destination);
      this.decodeEffects();
    }

    if (this.output?.context.state !== "running") this.output?.context.resume().catch(ignore);
  }

  private followVisibility(): void {
    const context = this.output?.context;
    (document.hidden ? context?.suspend() : context?.resume())?.catch(ignore);
  }

  private async fetchPack(pack: string): Promise<void> {
    const { url, sizes } = soundPacks[pack] ?? { url: pack, sizes: {} };
    const bytes = await (await fetchAsset(url)).arrayBuffer();

    let offset = 0;
    for (const [name, size] of Object.entries(sizes)) {
      this.undecoded.set(name, bytes.slice(offset, offset + size));
      offset += size;
    }
    this.decodeEffects();
  }

  private decodeEffects(): void {
    if (!this.output) return;

    for (const [name, bytes] of this.undecoded) {
      this.output.context.decodeAudioData(bytes).then((decoded) => this.effects.set(name, decoded), ignore);
    }
    this.undecoded.clear();
  }

  private playEffect(context: AudioContext, sound: Sound, volume: number): void {
    const buffer = this.effects.get(sound.name);
    if (!buffer) this.prepare(soundPackOf(sound.name));
    // What is started while it is suspended would all sound at once later.
    if (!buffer || context.state !== "running") return;

    const source = new AudioBufferSourceNode(context, { buffer });
    const gain = new GainNode(context, { gain: headroom * volume * sound.volume });
    const panner = new StereoPannerNode(context, { pan: widestPan * Math.max(-1, Math.min(1, sound.pan)) });

    source.connect(gain).connect(panner).connect(context.destination);
    source.start();
  }

  private async changeTune(name: string): Promise<void> {
    const tune: Tune = { name };
    this.fadeOut(this.tune);
    this.tune = tune;

    const url = music[name];
    if (url === undefined || !this.output) return;

    const { context } = this.output;
    const buffer = await context.decodeAudioData(await (await fetchAsset(url)).arrayBuffer());
    if (this.tune !== tune) return;

    tune.fader = new GainNode(context, { gain: 0 });
    tune.fader.gain.setTargetAtTime(1, context.currentTime, fadeSeconds / 3);
    tune.source = new AudioBufferSourceNode(context, { buffer, loop: true });
    tune.source.connect(tune.fader).connect(this.output.music);
    tune.source.start();
  }

  private fadeOut({ fader, source }: Tune): void {
    if (!fader || !source) return;

    const now = fader.context.currentTime;
    fader.gain.setTargetAtTime(0, now, fadeSeconds / 5);
    source.stop(now + fadeSeconds);
  }
}

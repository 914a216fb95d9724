#include "client/sdl/speaker.hpp"

#include <SDL_mixer.h>
#include <spdlog/spdlog.h>

#include <map>

#include "client/sdl/handles.hpp"

namespace hopline::client {
namespace {

constexpr int sample_rate = 44100;
// 12 ms, so that a hop is heard with its press.
constexpr int buffer_samples = 512;
constexpr int channels = 24;
// Leaves room for several effects at once.
constexpr float headroom = 0.75F;
// A sound at the edge is still heard in the other ear.
constexpr float widest_pan = 0.6F;
constexpr int fade_ms = 400;

int level(float volume) { return static_cast<int>(volume * headroom * MIX_MAX_VOLUME); }

struct Device {
  Device() = default;
  ~Device() {
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
};

}  // namespace

class Speaker::Mixer {
 public:
  explicit Mixer(const Assets& assets) : assets_(assets) {
    Mix_AllocateChannels(channels);
    for (const std::string_view name : all_effects()) {
      const std::string file = assets.sound(name).string();
      effects_[name].reset(checked(Mix_LoadWAV(file.c_str()), "cannot read " + file));
    }
  }

  void play(const Sound& sound) {
    const int channel = Mix_GroupAvailable(-1);
    if (channel < 0) return;
    const auto side = [&](float away) {
      return static_cast<Uint8>(255 * (1 - widest_pan * std::clamp(away, 0.0F, 1.0F)));
    };
    Mix_Volume(channel, level(sound.volume));
    Mix_SetPanning(channel, side(sound.pan), side(-sound.pan));
    Mix_PlayChannel(channel, effects_.at(sound.name).get(), 0);
  }

  // The old tune fades out before the new one is loaded: SDL would otherwise wait for the fade.
  void play_music(std::string_view name, float volume) {
    Mix_VolumeMusic(level(volume));
    if (name == playing_) return;
    if (Mix_PlayingMusic() != 0) {
      if (Mix_FadingMusic() != MIX_FADING_OUT) Mix_FadeOutMusic(fade_ms);
      playing_.reset();
      return;
    }
    playing_ = name;
    if (name.empty()) return;
    const std::string file = assets_.sound(name).string();
    music_.reset(checked(Mix_LoadMUS(file.c_str()), "cannot read " + file));
    Mix_FadeInMusic(music_.get(), -1, fade_ms);
  }

  ~Mixer() { Mix_HaltMusic(); }
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;

 private:
  const Assets& assets_;
  Device device_;
  std::map<std::string_view, Handle<Mix_Chunk, Mix_FreeChunk>> effects_;
  Handle<Mix_Music, Mix_FreeMusic> music_;
  std::optional<std::string_view> playing_;
};

Speaker::Speaker(const Assets& assets, bool mute) {
  if (mute) return;
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
      Mix_OpenAudio(sample_rate, AUDIO_S16SYS, 2, buffer_samples) == 0) {
    mixer_ = std::make_unique<Mixer>(assets);
  } else {
    spdlog::info("playing without sound: {}", SDL_GetError());
  }
}

Speaker::~Speaker() = default;

void Speaker::play(const View& view) {
  if (!mixer_) return;
  for (const Sound& sound : view.sounds)
    mixer_->play({sound.name, sound.pan, sound.volume * view.effects_volume});
  mixer_->play_music(view.scene.music, view.music_volume);
}

}  // namespace hopline::client

#include "client/sdl/speaker.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "client/desktop/assets.hpp"
#include "client/sdl/handles.hpp"
#include "client/ui/catalogue.hpp"
#include "client/ui/view.hpp"

namespace hopline::client {
namespace {

constexpr int sample_rate = 44100;
constexpr int stereo = 2;
// 12 ms, so that a hop is heard with its press.
constexpr int buffer_samples = 512;

constexpr int most_effects_at_once = 24;
// Leaves room for several effects at once.
constexpr float headroom = 0.75F;
// A sound at the edge is still heard in the other ear.
constexpr float widest_pan = 0.6F;

constexpr int music_fade_ms = 400;

// SDL_mixer's words for any channel, and for looping.
constexpr int any_group = -1;
constexpr int forever = -1;

int mixer_volume(float volume) { return static_cast<int>(volume * headroom * MIX_MAX_VOLUME); }

// For an ear that the sound is panned `away` from: 1 is the far edge, and 0 or less is its own side.
Uint8 ear_volume(float away) {
  return static_cast<Uint8>(255 * (1 - widest_pan * std::clamp(away, 0.0F, 1.0F)));
}

// False if there is none.
bool open_sound_device() {
  const int status = SDL_InitSubSystem(SDL_INIT_AUDIO);
  if (status != 0) return false;

  // SDL_mixer pans properly only in stereo, so SDL is left to fit that to the device's channels.
  constexpr int may_change = SDL_AUDIO_ALLOW_FREQUENCY_CHANGE;
  return Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, stereo, buffer_samples, nullptr, may_change) == 0;
}

}  // namespace

class Speaker::Mixer {
 public:
  explicit Mixer(const Assets& assets) : assets_(assets) {
    Mix_AllocateChannels(most_effects_at_once);

    for (const std::string_view name : all_effects()) {
      const std::string file = assets.sound(name).string();
      effects_[name].reset(checked(Mix_LoadWAV(file.c_str()), "cannot read " + file));
    }
  }

  ~Mixer() { Mix_HaltMusic(); }
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;

  // With every channel busy, one more sound would not be missed.
  void play_effect(const Sound& sound, float volume) {
    const int channel = Mix_GroupAvailable(any_group);
    if (channel < 0) return;

    Mix_Volume(channel, mixer_volume(sound.volume * volume));
    Mix_SetPanning(channel, ear_volume(sound.pan), ear_volume(-sound.pan));
    Mix_PlayChannel(channel, effects_.at(sound.name).get(), 0);
  }

  // Once a frame. An empty name is silence.
  void play_music(std::string_view name, float volume) {
    Mix_VolumeMusic(mixer_volume(volume));
    if (name == playing_) return;

    // The old tune fades out before the new one is loaded: SDL would otherwise block until it had.
    if (Mix_PlayingMusic() != 0) {
      fade_out_music();
    } else {
      start_music(name);
    }
  }

 private:
  // Closes the device that `open_sound_device` opened.
  struct SoundDevice {
    SoundDevice() = default;
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;

    ~SoundDevice() {
      Mix_CloseAudio();
      SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
  };

  void fade_out_music() {
    playing_.reset();
    if (Mix_FadingMusic() != MIX_FADING_OUT) Mix_FadeOutMusic(music_fade_ms);
  }

  void start_music(std::string_view name) {
    playing_ = name;
    if (name.empty()) return;

    const std::string file = assets_.sound(name).string();
    music_.reset(checked(Mix_LoadMUS(file.c_str()), "cannot read " + file));
    Mix_FadeInMusic(music_.get(), forever, music_fade_ms);
  }

  const Assets& assets_;
  SoundDevice device_;
  std::map<std::string_view, Handle<Mix_Chunk, Mix_FreeChunk>> effects_;
  Handle<Mix_Music, Mix_FreeMusic> music_;
  std::optional<std::string_view> playing_;  // nothing while one fades out
};

Speaker::Speaker(const Assets& assets, bool mute) {
  if (mute) return;

  const bool has_device = open_sound_device();
  if (has_device) {
    mixer_ = std::make_unique<Mixer>(assets);
  } else {
    spdlog::info("playing without sound: {}", SDL_GetError());
  }
}

Speaker::~Speaker() = default;

void Speaker::play(const View& view) {
  if (!mixer_) return;

  for (const Sound& sound : view.sounds) mixer_->play_effect(sound, view.effects_volume);
  mixer_->play_music(view.scene.music, view.music_volume);
}

}  // namespace hopline::client

// Plays a view's sounds and music. With no sound device it does nothing, and the game plays on.
#pragma once

#include <memory>

#include "client/desktop/assets.hpp"
#include "client/ui/view.hpp"

namespace hopline::client {

class Speaker {
 public:
  // Throws if a sound is damaged.
  Speaker(const Assets& assets, bool mute);
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  void play(const View& view);

 private:
  class Mixer;
  std::unique_ptr<Mixer> mixer_;
};

}  // namespace hopline::client

// Replays on their way to and from files of their own, in the background.
#pragma once

#include <functional>
#include <string>

#include "client/platform/errand_queue.hpp"
#include "client/platform/storage.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/routes.hpp"
#include "common/sim/replay.hpp"

namespace hopline::client {

class ReplayFiles {
 public:
  // `files` is null on a platform that has none.
  ReplayFiles(Navigator& navigator, Routes& routes, Storage& storage, Files* files)
      : navigator_(navigator), routes_(routes), files_(files), saves_(storage), reads_(storage) {}

  bool can_save() const { return files_ != nullptr; }

  // Says where it is, once it is there.
  void save(const Replay& replay);
  // Opens the viewer, once `read` has returned.
  void open(std::function<Replay()> read);

  // For each frame. Throws what the work threw.
  void update();
  // After the last frame. Throws if a replay cannot be saved.
  void finish_saving() { saves_.finish(); }

 private:
  Navigator& navigator_;
  Routes& routes_;
  Files* files_;
  ErrandQueue<std::string> saves_;  // each gives the place of its file
  ErrandQueue<Replay> reads_;
};

}  // namespace hopline::client

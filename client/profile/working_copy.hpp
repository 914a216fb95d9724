// The profile as frames see it: a copy in memory, whose changes follow it to the file in the background.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "client/platform/errand.hpp"
#include "client/platform/storage.hpp"
#include "client/profile/notices.hpp"
#include "client/profile/profile_file.hpp"

namespace hopline::client {

enum class Saving : std::uint8_t {
  done,
  under_way,
  held_up,  // by another program's lock; it is tried until that goes
  failed,   // it is tried again with the next change, and on the way out
};

class WorkingCopy {
 public:
  WorkingCopy(Storage& storage, std::string name, std::span<const char* const> migrations, Notices& notices);
  // Has one more try at what is not saved.
  ~WorkingCopy();
  WorkingCopy(const WorkingCopy&) = delete;
  WorkingCopy& operator=(const WorkingCopy&) = delete;

  // These two hold until the next `update` or `flush`.
  const SQLite::Database& database() const { return *copy_.database; }
  const OwnRuns& own_runs() const { return copy_.own_runs; }

  // The file has yet to be read, so the copy lacks what was earned before.
  bool is_stand_in() const { return is_stand_in_; }
  Saving saving() const;
  bool has_unsaved() const { return !unsaved_.empty(); }
  // So many of `own_runs` are in the file.
  std::size_t runs_saved() const { return runs_saved_; }

  void change(ProfileChange change);
  // Asks for what other copies of the game have saved.
  void refresh();
  // For each frame. True if the copy has been replaced.
  bool update();

  // Waits for one try at saving every change.
  void flush();
  // Gives another program's lock a few seconds to go. What the player has given up counts as done.
  Saving save_before_exit();
  void stop_waiting() { waits_on_exit_ = false; }

 private:
  void start_saving();
  void finish_saving();

  Notices& notices_;
  ProfileCopy copy_;
  std::vector<ProfileChange> unsaved_;
  std::size_t runs_saved_ = 0;
  SaveTrouble trouble_ = SaveTrouble::none;  // of the last try
  bool is_due_ = false;                      // there is something new since that began
  bool is_stand_in_ = true;
  bool waits_on_exit_ = true;

  ProfileFile file_;  // only the errand touches it
  Errand<SaveReport> errand_;
};

}  // namespace hopline::client

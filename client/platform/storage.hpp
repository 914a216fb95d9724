// What a platform keeps from one run to the next. Failures are thrown as `std::runtime_error`.
#pragma once

#include <functional>
#include <future>
#include <optional>
#include <string>
#include <string_view>

namespace hopline::client {

// The game's own data, by name. Other copies of the game may be using it at the same time, and any call may
// wait for them or for a disk. So once frames have begun, it is used only in the background.
class Storage {
 public:
  virtual ~Storage() = default;

  // A platform with no threads, whose storage never waits, may defer `work` until its end is asked for.
  virtual std::future<void> in_background(std::function<void()> work) = 0;

  // Nothing if nothing has that name.
  virtual std::optional<std::string> read(const std::string& name) const = 0;
  // A crash leaves the old bytes or the new ones, never a part.
  virtual void write(const std::string& name, std::string_view bytes) = 0;
  // Another copy that calls this waits until `work` is done.
  virtual void while_locked(const std::function<void()>& work) = 0;

  // Moves it to a name that nothing has, and returns that place. Nothing if it cannot be moved.
  virtual std::optional<std::string> set_aside(const std::string& name) = 0;

  // From now on, the machine's other users cannot read it.
  virtual void keep_private(const std::string& /*name*/) {}

  // Where a person would find it.
  virtual std::string place_of(const std::string& name) const = 0;
  // What SQLite is to open for it: a file, or ":memory:".
  virtual std::string database_of(const std::string& name) const = 0;
};

// Files that a person can take away or bring along.
class Files {
 public:
  virtual ~Files() = default;

  // Returns where it is.
  virtual std::string save_replay(const std::string& name, std::string_view bytes) = 0;
};

// For a platform whose storage a person cannot look into, and which has dialogs for files instead.
class Transfers {
 public:
  virtual ~Transfers() = default;

  virtual void hand_over(const std::string& name, std::string_view bytes) = 0;
  // If the person chooses one, the front end gives it to `App::open_file`.
  virtual void ask_for_file() = 0;
};

}  // namespace hopline::client

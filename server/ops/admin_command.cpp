#include "server/ops/admin_command.hpp"

#include <CLI/CLI.hpp>  // IWYU pragma: keep

#include <filesystem>
#include <stdexcept>
#include <string>

#include "common/database/database.hpp"
#include "common/system/program.hpp"
#include "server/ops/admin.hpp"
#include "server/ops/restore.hpp"
#include "server/ops/settings.hpp"
#include "server/records/store.hpp"
#include "server/records/trouble.hpp"

namespace hopline::server {
namespace {

// Empty if the server keeps its own.
std::filesystem::path given_key(const Settings& settings) {
  if (settings.certificate.empty()) return {};
  return settings.key.empty() ? settings.certificate : settings.key;
}

}  // namespace

AdminCommand::AdminCommand(CLI::App& app)
    : command_(*app.add_subcommand("admin", "Look after the records, also while the server runs")) {
  command_.require_subcommand(1);

  CLI::App* backup = command_.add_subcommand("backup", "Copy the records and the key into a new folder");
  backup->add_option("folder", folder_)->required();

  CLI::App* restore = command_.add_subcommand("restore", "Put a backup in place; stop the server first");
  restore->add_option("folder", folder_)->required();
  restore->add_flag("--new-key", allows_new_key_, "Go on although the server will have to make a new key");

  CLI::App* remove = command_.add_subcommand("remove-score", "Take a match's scores off the leaderboard");
  remove->add_option("match", match_, "The match's id")->required()->transform(whole_number());
  remove->add_option("--seat", seat_, "Only this seat's")->transform(whole_number());

  command_.add_subcommand("ban", "Shut an address out")->add_option("address", address_)->required();
  command_.add_subcommand("unban", "Let it in again")->add_option("address", address_)->required();
  command_.add_subcommand("bans", "List the banned addresses");
}

bool AdminCommand::is_chosen() const { return command_.parsed(); }

std::string AdminCommand::run(const Settings& settings) const {
  try {
    return dispatch(settings);
  } catch (const DatabaseError& error) {
    throw std::runtime_error(explain_trouble(records_file(settings.data_dir), "use", error));
  }
}

std::string AdminCommand::dispatch(const Settings& settings) const {
  if (command_.got_subcommand("restore")) {
    const bool needs_key = settings.certificate.empty() && !allows_new_key_;
    return restore_backup(folder_, settings.data_dir, needs_key);
  }

  Admin admin(settings.data_dir);
  if (command_.got_subcommand("backup")) return admin.back_up(folder_, given_key(settings));
  if (command_.got_subcommand("remove-score")) return admin.remove_score(match_, seat_);
  if (command_.got_subcommand("ban")) return admin.set_ban(address_, true);
  if (command_.got_subcommand("unban")) return admin.set_ban(address_, false);
  return admin.list_bans();
}

}  // namespace hopline::server

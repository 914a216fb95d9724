#include "server/ops/admin_command.hpp"

#include <CLI/CLI.hpp>  // IWYU pragma: keep

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "common/database/database.hpp"
#include "common/system/program.hpp"
#include "common/text/unicode.hpp"
#include "server/ops/admin.hpp"
#include "server/ops/restore.hpp"
#include "server/ops/settings.hpp"
#include "server/records/name_list.hpp"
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
    : command_(*app.add_subcommand("admin",
                                   "Look after the records and the players, also while the server runs")) {
  command_.require_subcommand(1);

  add_live_commands();
  add_ban_commands();
  add_name_commands();
  add_list_commands();
  add_record_commands();
}

CLI::App& AdminCommand::add(const char* name, const char* help, Action action) {
  actions_[name] = std::move(action);
  return *command_.add_subcommand(name, help);
}

// Exactly one of the two.
void AdminCommand::add_subject(CLI::App& command, const char* name, const char* help) {
  command.add_option(name, subject_, help);
  command.add_option("--player", player_, "A player's number instead")
      ->transform(whole_number())
      ->excludes(name);
  command.callback([&command, name] {
    if (command.count(name) + command.count("--player") == 0)
      throw CLI::RequiredError(std::string(name) + " or --player");
  });
}

void AdminCommand::add_reason(CLI::App& command) {
  command.add_option("--reason", words_, "What they are told");
}

void AdminCommand::add_live_commands() {
  add("who", "List who is on the server now",
      [](Admin& admin, const Settings&) { return admin.list_clients(); });
  add("servers", "List the servers of a database",
      [](Admin& admin, const Settings&) { return admin.list_servers(); });

  CLI::App& kick = add("kick", "Disconnect someone",
                       [this](Admin& admin, const Settings&) { return admin.kick(subject_, words_); });
  kick.add_option("who", subject_, "A connection's number, or a name as it is shown")->required();
  add_reason(kick);

  CLI::App& close = add("close", "Close a room",
                        [this](Admin& admin, const Settings&) { return admin.close_room(subject_, words_); });
  close.add_option("room", subject_)->required();
  add_reason(close);

  add("announce", "Tell everyone something",
      [this](Admin& admin, const Settings&) { return admin.announce(words_); })
      .add_option("words", words_)
      ->required();
}

void AdminCommand::add_ban_commands() {
  const auto request = [this] { return BanRequest{subject_, player_, words_, length_}; };

  CLI::App& ban = add("ban", "Shut out an address, a range or a player",
                      [=](Admin& admin, const Settings&) { return admin.ban(request()); });
  add_subject(ban, "address", "Such as 192.0.2.7 or 192.0.2.0/24");
  add_reason(ban);
  ban.add_option("--for", length_, "Such as 30m, 12h or 7d (default: for ever)");

  CLI::App& unban = add("unban", "Let them in again",
                        [=](Admin& admin, const Settings&) { return admin.unban(request()); });
  add_subject(unban, "address", "As it was banned");

  add("bans", "List the bans", [](Admin& admin, const Settings&) { return admin.list_bans(); });
  add("reports", "List the names that players have reported", [this](Admin& admin, const Settings&) {
    return clears_ ? admin.clear_reports() : admin.list_reports();
  }).add_flag("--clear", clears_, "Forget them all instead");
}

void AdminCommand::add_name_commands() {
  add("players", "List who has ranked with a name",
      [this](Admin& admin, const Settings&) { return admin.list_players(subject_); })
      .add_option("player-name", subject_)
      ->required();

  CLI::App& grant = add("grant", "Give a name to a player",
                        [this](Admin& admin, const Settings&) { return admin.grant(subject_, player_); });
  grant.add_option("player-name", subject_)->required();
  grant.add_option("number", player_, "The player's")->required()->transform(whole_number());

  CLI::App& rename = add("rename", "Change a name everywhere",
                         [this](Admin& admin, const Settings&) { return admin.rename(subject_, words_); });
  rename.add_option("old", subject_)->required();
  rename.add_option("new", words_)->required();

  const auto erase = [this](Admin& admin, const Settings&) {
    return player_ == 0 ? admin.rename(subject_, nameless) : admin.erase_player(player_);
  };
  add_subject(add("erase", "Erase a name everywhere, or a player with their rows", erase), "player-name",
              "The name");
}

void AdminCommand::add_listing(const char* name, const char* help, std::optional<Listing> listing) {
  CLI::App& command = add(name, help, [this, listing](Admin& admin, const Settings&) {
    return admin.set_listing(patterns_, file_, listing);
  });

  command.add_option("patterns", patterns_, "Names; a * at either end stands for anything");
  command.add_option("--file", file_, "A file of them, one on each line");
  command.require_option();
}

void AdminCommand::add_list_commands() {
  add_listing("refuse", "Let nobody use these names", Listing::refused);
  add_listing("reserve", "Keep these names for their owners", Listing::reserved);
  add_listing("allow", "Take these names off the list", std::nullopt);
  add("names", "List the refused and reserved names",
      [](Admin& admin, const Settings&) { return admin.list_names(); });
}

void AdminCommand::add_record_commands() {
  CLI::App& remove = add("remove-score", "Take a match's scores off the leaderboard",
                         [this](Admin& admin, const Settings&) { return admin.remove_score(match_, seat_); });
  remove.add_option("match", match_, "The match's id")->required()->transform(whole_number());
  remove.add_option("--seat", seat_, "Only this seat's")->transform(whole_number());

  add("backup", "Copy the records and the key into a new folder",
      [this](Admin& admin, const Settings& settings) { return admin.back_up(file_, given_key(settings)); })
      .add_option("folder", file_)
      ->required();

  CLI::App* restore = command_.add_subcommand("restore", "Put a backup in place; stop the server first");
  restore->add_option("folder", file_)->required();
  restore->add_flag("--new-key", allows_new_key_, "Go on although the server will have to make a new key");

  command_.add_subcommand("import", "Copy a stopped server's records and key into an empty --database")
      ->add_option("folder", file_, "Its data folder, or a backup")
      ->required();
}

bool AdminCommand::is_chosen() const { return command_.parsed(); }

std::string AdminCommand::run(const Settings& settings) const try {
  const bool fills_database = command_.got_subcommand("import") || command_.got_subcommand("restore");
  if (fills_database && !settings.database.empty())
    return import_records(file_, settings.database, settings.data_dir);
  if (command_.got_subcommand("import"))
    throw std::invalid_argument("import needs the --database to copy into");

  // It alone must not have the records open.
  if (command_.got_subcommand("restore"))
    return restore_backup(file_, settings.data_dir, settings.certificate.empty() && !allows_new_key_);

  Admin admin(settings);
  return actions_.at(command_.get_subcommands().front()->get_name())(admin, settings);
} catch (const DatabaseError& error) {
  throw std::runtime_error(explain_trouble(records_file(settings.data_dir), "use", error));
}

}  // namespace hopline::server

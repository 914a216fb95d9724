#include "server/ops/backup.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <stdexcept>
#include <string>
#include <system_error>

#include "common/database/database.hpp"
#include "common/net/identity.hpp"
#include "common/system/files.hpp"
#include "server/ops/data_folder.hpp"
#include "server/ops/draft_folder.hpp"
#include "server/ops/held_signals.hpp"
#include "server/ops/ownership.hpp"
#include "server/records/records_file.hpp"
#include "server/records/store.hpp"

namespace hopline::server {
namespace {

void require_vacant(const std::filesystem::path& folder, const BackupSource& source) {
  if (holds_records(folder))
    throw std::runtime_error(folder.string() + " already holds records; name a new folder");

  // This server's own key can be there from a backup that was killed between its two files.
  if (is_there(identity_file(folder)) && checked_key_in(folder) != source.key())
    throw std::runtime_error(folder.string() + " already holds another key; name a new folder");
}

void copy_records(const BackupSource& source, const std::filesystem::path& draft,
                  const std::filesystem::path& folder) {
  try {
    source.copy_records_to(records_file(draft));
    check_backup(records_file(draft));
  } catch (const DatabaseError& error) {
    if (is_damage(error)) throw;

    // Damage can also look like a full disk.
    if (is_full_disk(error)) source.records.check();
    throw std::runtime_error(fmt::format("cannot back up to {}: {}", folder.string(), error.what()));
  }
}

// So that the server's user can restore it, or serve from it.
void offer_to_servers_user(const std::filesystem::path& draft, const std::filesystem::path& data_dir) {
  try {
    hand_over_all(draft, other_user_of(full_path(data_dir)));
  } catch (const std::system_error&) {
    return;  // a backup on a disk that knows no owners, such as a memory stick, is still a backup
  }
}

void write_backup(const BackupSource& source, const DraftFolder& draft, const std::filesystem::path& folder) {
  write_key(source.key(), draft.path());
  copy_records(source, draft.path(), folder);
  if (!source.data_dir.empty()) offer_to_servers_user(draft.path(), source.data_dir);
  draft.sync();
}

// The records come last, since they make the folder a backup.
void move_files_in(const std::filesystem::path& draft, const std::filesystem::path& folder) {
  for (const std::filesystem::path& remains : database_files(records_file(folder)))
    std::filesystem::remove(remains);

  if (is_there(identity_file(draft))) move_durably(identity_file(draft), identity_file(folder));
  move_durably(records_file(draft), records_file(folder));
}

}  // namespace

void make_backup(const BackupSource& source, const std::filesystem::path& folder) {
  require_vacant(folder, source);

  // A folder that is there already can be a mount point or hold other files, so it cannot be replaced.
  const std::filesystem::path target = full_path(folder);
  const bool is_new = !is_there(target);
  const std::filesystem::path workplace = is_new ? target.parent_path() : target;

  const HeldSignals signals;
  const NewFolders parents(workplace);
  const DraftFolder draft(workplace);

  write_backup(source, draft, folder);
  HeldSignals::throw_if_one_waits();
  require_vacant(folder, source);  // another backup may have been quicker

  if (is_new) {
    move_durably(draft.path(), target);
  } else {
    move_files_in(draft.path(), target);
  }
}

// The text of the file, which holds the certificate too.
std::string checked_key_in(const std::filesystem::path& folder) {
  const std::filesystem::path file = identity_file(folder);
  return std::filesystem::exists(file) ? load_identity(file, file).key_pem : "";
}

void write_key(const std::string& key, const std::filesystem::path& folder) {
  if (!key.empty()) write_file(identity_file(folder), key, Readers::owner);
}

}  // namespace hopline::server

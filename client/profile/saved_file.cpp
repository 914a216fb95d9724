#include "client/profile/saved_file.hpp"

#include <optional>
#include <string>

#include "common/text/text.hpp"

namespace hopline::client {

bool SavedFile::set_aside(const Text& damage) {
  const std::optional<std::string> aside = storage_.set_aside(name_);
  if (!aside) {
    report_unsaved(tr("it is damaged, and cannot be set aside"));
    return false;
  }

  notices_.add(tr("{file} was damaged ({damage}). It is kept as {place}, and a new one is begun.",
                  {{"file", name_}, {"damage", damage}, {"place", *aside}}));
  return true;
}

void SavedFile::report_unsaved(const Text& cause) {
  notices_.add(
      tr("Hopline cannot save {place} ({cause}). You can play, but until that is mended, what changes is "
         "lost when you quit.",
         {{"place", place()}, {"cause", cause}}));
}

}  // namespace hopline::client

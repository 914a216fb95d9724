#include "common/protocol/invite_text.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/protocol/address.hpp"
#include "common/protocol/link_text.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"

namespace hopline {
namespace {

// UTF-8 takes up to four bytes for a code point.
constexpr std::size_t most_invitation_bytes = 4 * longest_invitation;
// A link that a mail filter has wrapped in its own is escaped twice.
constexpr int most_escape_layers = 2;

constexpr Message shortened_link =
    tr("\"{address}…\" is only the start of a link: it was cut short; copy all of it");
constexpr Message broken_link =
    tr("\"{address}\" has come apart from its fingerprint; copy the link in one piece");
constexpr Message two_links = tr("There are two different invite links in that text; give only one");
constexpr Message web_link = tr("That web link is no invite: one that is ends in /r/ROOM");
constexpr Message no_link =
    tr("There is no invite link in that text; give a link, or HOST[:PORT][/ROOM] by itself");

// If all of `text` is an address, nothing in it is punctuation: a host name may end in a dot.
std::optional<Address> exact_address(std::string_view text, std::uint16_t usual_port) try {
  const bool has_scheme = ascii_lower(text).starts_with(link_scheme);
  if (has_part(text.substr(has_scheme ? link_scheme.size() : 0), "://")) return std::nullopt;

  return parse_bare_address(text, text, usual_port);
} catch (const BadInput&) {
  return std::nullopt;
}

// A site by itself is an address. With a query it may well be a mail filter's link around an invite.
bool is_site_alone(std::string_view text) {
  const std::string lower = ascii_lower(text);
  const bool is_web = lower.starts_with(http_scheme) || lower.starts_with(https_scheme);
  const bool has_foreign_query = has_part(text, "?") && !has_part(text, "?watch");
  return is_web && !has_part(text, " ") && !has_foreign_query;
}

// Among words, only a link into a room is taken for an invite.
std::vector<FoundLink> web_invites_in(std::string_view text) {
  std::vector<FoundLink> links = links_in(text, {http_scheme, https_scheme});
  std::erase_if(links, [](const FoundLink& found) {
    return !has_part(found.link.substr(0, found.link.find_first_of("?#")), room_folder);
  });
  return links;
}

// Refuses a link that seems to have had a fingerprint, which would otherwise be lost with no word.
Address read_link(const FoundLink& found, std::string_view quote, std::uint16_t usual_port) {
  if (!has_part(found.link, "#")) {
    if (found.is_shortened()) throw address_error(shortened_link, found.link);
    if (has_stray_fingerprint(found.after)) throw address_error(broken_link, quote);
  }
  return parse_bare_address(found.link, quote, usual_port);
}

// A message may repeat its link.
Address read_links(const std::vector<FoundLink>& links, std::uint16_t usual_port) {
  const Address first = read_link(links.front(), links.front().link, usual_port);
  for (const FoundLink& found : links) {
    if (read_link(found, found.link, usual_port) != first) throw BadInput(two_links);
  }
  return first;
}

Address read_message(std::string_view text, std::uint16_t usual_port) {
  if (const std::optional<Address> exact = exact_address(text, usual_port)) return *exact;

  const std::vector<FoundLink> links = links_in(text, {link_scheme});
  if (!links.empty()) return read_links(links, usual_port);

  const std::vector<FoundLink> web_invites = web_invites_in(text);
  if (!web_invites.empty()) return read_links(web_invites, usual_port);
  if (is_site_alone(text)) return parse_bare_address(text, text, usual_port);

  const std::string lower = ascii_lower(text);
  if (has_part(lower, http_scheme) || has_part(lower, https_scheme)) throw BadInput(web_link);

  const std::optional<FoundLink> word = only_word_in(text);
  if (!word) throw BadInput(no_link);
  if (has_part(text, "://")) throw address_error(bad_scheme, text);
  return read_link(*word, text, usual_port);
}

// On one line, and without what cannot be seen.
std::string as_read(std::string_view text) { return clean_text(without_invisibles(text), text.size()); }

void require_readable_length(std::string_view text) {
  const bool fits = text.size() <= most_invitation_bytes && characters_of(text).size() <= longest_invitation;
  if (fits) return;

  throw BadInput(
      tr("That text is longer than {most} characters; give only the link", {{"most", longest_invitation}}));
}

}  // namespace

Address parse_address(std::string_view text, std::uint16_t usual_port) {
  require_readable_length(text);

  // Escapes are undone only if the text makes no sense with them: a query may need its own.
  std::string message = as_read(text);
  for (int layer = 0; layer < most_escape_layers; ++layer) {
    try {
      return read_message(message, usual_port);
    } catch (const BadInput&) {
      message = as_read(unescaped(message));
    }
  }
  return read_message(message, usual_port);
}

Address parse_game_address(std::string_view text, std::uint16_t usual_port) {
  Address address = parse_address(text, usual_port);
  if (address.web) throw address_error(tr("\"{address}\" is a web link; give HOST[:PORT]"), text);
  return address;
}

bool holds_link(std::string_view text) {
  return has_part(without_invisibles(unescaped(unescaped(text))), "://");
}

}  // namespace hopline

#include <gtest/gtest.h>

#include "server/ops/logging.hpp"

namespace hopline::test {
namespace {

TEST(ServerLog, AnOrdinaryNameIsWrittenAsItIs) {
  EXPECT_EQ(server::one_plain_line(server::in_quotes("Zoë's 🐸 a=b")), "\"Zoë's 🐸 a=b\"");
}

TEST(ServerLog, ANameCannotCloseItsQuotes) {
  EXPECT_EQ(server::in_quotes(R"(a" ip="b\)"), R"("a\" ip=\"b\\")");
}

TEST(ServerLog, AMessageCannotEndItsLineOrWorkATerminal) {
  EXPECT_EQ(server::one_plain_line("a\r\n\x1b[2J\x7f"), R"(a\u000d\u000a\u001b[2J\u007f)");
  EXPECT_EQ(server::one_plain_line("\xC2\x9B \xE2\x80\xA8 \x9B!"), R"(\u009b \u2028 !)");
}

}  // namespace
}  // namespace hopline::test

#include "site/dialect.hpp"

#include <gmock/gmock.h>

namespace dojo::site {
namespace {

using testing::HasSubstr;

std::string converted(const std::string& body) {
  const std::vector<Page> pages{{"one", "One", body, "/c/docs", {"/c/docs/one.md"}},
                                {"two", "Two", "", "/c/lessons/a", {"/c/lessons/a/README.md"}}};
  std::set<fs::path> pictures;
  return for_doxygen(pages[0], pages, pictures);
}

TEST(Dialect, links_lead_to_pages_and_their_headings) {
  EXPECT_THAT(converted("[x](../lessons/a/README.md#the-idea)"),
              HasSubstr(R"(<a href="two.html#two-the-idea">x</a>)"));
  EXPECT_THAT(converted("[x](../lessons/a/)"), HasSubstr(R"(<a href="two.html">x</a>)"));
  EXPECT_THAT(converted("## The `idea`, again"), HasSubstr("{#one-the-idea-again}"));
  EXPECT_THAT(converted("see [x](../LICENSE)."), HasSubstr("see x."));
}

TEST(Dialect, text_stays_text) {
  EXPECT_THAT(converted("`a<b> @c \\n` --d"), HasSubstr(R"(<tt>a\<b\> \@c \\n</tt> \--d)"));
  EXPECT_THAT(converted("```cpp\n[&](int i) { a<b>; }\n```"),
              HasSubstr("\n[&](int i) { a<b>; }\n"));
}

}  // namespace
}  // namespace dojo::site

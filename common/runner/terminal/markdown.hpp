/// @file
/// Lesson text for the terminal.
#pragma once

#include <string>
#include <string_view>

#include "runner/terminal/style.hpp"

namespace dojo {

/// Lays out the Markdown that lessons use: headings, paragraphs, lists, quotes, tables, fenced
/// code, links and pictures. A picture becomes its caption and its path under @p folder.
std::string markdown_text(std::string_view markdown, const std::string& folder, Style style);

/// One paragraph of @p markdown without its marks for code, emphasis and links.
std::string inline_markdown(std::string_view markdown, const std::string& folder,
                            const Style& style);

}  // namespace dojo

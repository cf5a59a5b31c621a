#include "symbols/program_image.hpp"

#include <cxxabi.h>
#include <fcntl.h>
#include <link.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <climits>
#include <cstdlib>
#include <map>
#include <span>
#include <vector>

#include "core/text.hpp"

namespace dojo::sim::detail {
namespace {

/// Where an address lies among the loaded files.
struct Placement {
  Address address = 0;
  bool is_loaded = false;
  Address base = 0;
  const char* path = "";
  Storage storage = Storage::none;
  Span segment;
};

int examine_file(dl_phdr_info* file, std::size_t /*size*/, void* data) {
  auto& place = *static_cast<Placement*>(data);
  for (const auto& segment : std::span(file->dlpi_phdr, file->dlpi_phnum)) {
    const bool is_local = segment.p_type == PT_TLS;
    const Span span{is_local ? address_of(file->dlpi_tls_data) : file->dlpi_addr + segment.p_vaddr,
                    segment.p_memsz};
    if (span.begin == 0 || !span.contains(place.address)) continue;
    if (is_local) place.storage = Storage::thread_local_variable;
    if (segment.p_type == PT_GNU_RELRO) place.storage = Storage::constant;
    if (is_local || segment.p_type == PT_LOAD) place.segment = span;
    if (segment.p_type == PT_LOAD) {
      if (place.storage == Storage::none) {
        place.storage = (segment.p_flags & PF_W) != 0 ? Storage::variable : Storage::constant;
      }
      place.is_loaded = true;
      place.base = file->dlpi_addr;
      place.path = file->dlpi_name;
    }
  }
  return place.storage == Storage::none ? 0 : 1;
}

Placement placement_of(Address address) {
  Placement place;
  place.address = address;
  dl_iterate_phdr(examine_file, &place);
  return place;
}

std::string path_of(const Placement& place) {
  if (*place.path != '\0') return place.path;
  std::array<char, PATH_MAX> path{};
  if (readlink("/proc/self/exe", path.data(), path.size() - 1) > 0) return path.data();
  return pointer_to<const char>(getauxval(AT_EXECFN));  // A sandbox may lack /proc.
}

/// Maps a file for good, since symbols point into it.
const char* map_file(const std::string& path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return nullptr;
  struct stat status{};
  fstat(file, &status);
  void* bytes = mmap(nullptr, status.st_size, PROT_READ, MAP_PRIVATE, file, 0);
  close(file);
  return bytes == MAP_FAILED ? nullptr : static_cast<const char*>(bytes);
}

std::vector<Symbol> read_symbols(const Placement& place) {
  std::vector<Symbol> symbols;
  const char* file = map_file(path_of(place));
  if (file == nullptr) return symbols;
  const auto& header = *reinterpret_cast<const ElfW(Ehdr)*>(file);
  const auto* sections = reinterpret_cast<const ElfW(Shdr)*>(file + header.e_shoff);
  for (const auto& section : std::span(sections, header.e_shnum)) {
    if (section.sh_type != SHT_SYMTAB) continue;
    const char* names = file + sections[section.sh_link].sh_offset;
    const auto* entries = reinterpret_cast<const ElfW(Sym)*>(file + section.sh_offset);
    for (const auto& entry : std::span(entries, section.sh_size / sizeof(ElfW(Sym)))) {
      if (entry.st_size == 0 || ELF64_ST_TYPE(entry.st_info) == STT_TLS) continue;
      symbols.push_back({{place.base + entry.st_value, entry.st_size}, names + entry.st_name});
    }
  }
  std::sort(symbols.begin(), symbols.end(),
            [](const Symbol& a, const Symbol& b) { return a.span.begin < b.span.begin; });
  return symbols;
}

struct SymbolTables {
  std::map<Address, std::vector<Symbol>> by_base;
};

const std::vector<Symbol>* symbols_around(Address address) {
  const Placement place = placement_of(address);
  if (!place.is_loaded) return nullptr;
  const auto [table, is_new] = the<SymbolTables>().by_base.try_emplace(place.base);
  if (is_new) table->second = read_symbols(place);
  return &table->second;
}

}  // namespace

Symbol symbol_at(Address address) {
  const auto* symbols = symbols_around(address);
  if (symbols == nullptr) return {};
  const auto after = std::partition_point(symbols->begin(), symbols->end(),
                                          [&](const Symbol& s) { return s.span.begin <= address; });
  if (after == symbols->begin()) return {};
  const Symbol& before = *std::prev(after);
  if (before.span.contains(address)) return before;
  if (after == symbols->end()) return {};
  return {{before.span.end(), after->span.begin - before.span.end()}, {}};
}

bool has_symbols(Address address) {
  const auto* symbols = symbols_around(address);
  return symbols != nullptr && !symbols->empty();
}

std::optional<FileAddress> file_address(Address address) {
  const Placement place = placement_of(address);
  if (!place.is_loaded) return std::nullopt;
  return FileAddress{path_of(place), address - place.base};
}

std::pair<Storage, Span> storage_at(Address address) {
  const Placement place = placement_of(address);
  return {place.storage, place.segment};
}

std::string qualified_name(std::string_view mangled) {
  if (!mangled.starts_with("_Z")) return std::string(mangled);
  // Skips the marks of a guard variable, a local name, a nested name and their qualifiers.
  mangled.remove_prefix(std::min(mangled.find_first_not_of("ZGNKVROL", 1), mangled.size()));
  std::string name;
  if (mangled.starts_with('S')) {
    name = "std";
    if (!mangled.starts_with("St")) return "std::";
    mangled.remove_prefix(2);
  }
  while (!mangled.empty() && std::isdigit(static_cast<unsigned char>(mangled.front())) != 0) {
    std::size_t length = 0;
    while (!mangled.empty() && std::isdigit(static_cast<unsigned char>(mangled.front())) != 0) {
      length = (length * 10) + (mangled.front() - '0');
      mangled.remove_prefix(1);
    }
    if (!name.empty()) name += "::";
    name += mangled.substr(0, length);
    mangled.remove_prefix(std::min(length, mangled.size()));
    if (mangled.starts_with('L')) mangled.remove_prefix(1);
  }
  return name;
}

std::string demangle(std::string_view mangled) {
  std::string name(mangled);
  if (!mangled.starts_with("_Z")) return name;
  if (char* plain = abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr)) {
    name = plain;
    std::free(plain);  // NOLINT(cppcoreguidelines-no-malloc)
  }
  return name;
}

bool is_library_name(std::string_view name) {
  // An operator has no identifier of its own, and so only the name of its namespace, or none.
  return name.empty() || name == "Kokkos" || name == "std" || name == "desul" ||
         starts_with_any(name,
                         {"Kokkos::", "desul::", "std::", "dojo::sim::", "dojo::SimGpu", "__"});
}

}  // namespace dojo::sim::detail

#include "grading/sandbox/elf_object.hpp"

#include <gelf.h>

#include <memory>
#include <stdexcept>

namespace dojo::grading {
namespace {

void require_sound(bool holds) {
  if (!holds) throw std::runtime_error("it is damaged");
}

struct ElfReader {
  Elf* elf;
  /// Names may share their bytes, so a small file could otherwise fill the grader's memory.
  std::size_t room_for_names;

  [[nodiscard]] GElf_Shdr header(std::size_t section) const {
    GElf_Shdr found{};
    require_sound(gelf_getshdr(elf_getscn(elf, section), &found) != nullptr);
    return found;
  }

  std::string text(std::size_t table, std::size_t offset) {
    require_sound((header(table).sh_flags & SHF_COMPRESSED) == 0);
    const char* start = elf_strptr(elf, table, offset);
    require_sound(start != nullptr);
    std::string name = start;
    require_sound(name.size() <= room_for_names);
    room_for_names -= name.size();
    return name;
  }

  void read_symbols(std::size_t section, Elf_Data* wide_indices, ElfObject& object) {
    Elf_Data* table = elf_getdata(elf_getscn(elf, section), nullptr);
    require_sound(table != nullptr);
    for (std::size_t i = 0; i < table->d_size / sizeof(GElf_Sym); ++i) {
      GElf_Sym symbol{};
      GElf_Word wide_index = 0;
      require_sound(gelf_getsymshndx(table, wide_indices, i, &symbol, &wide_index) != nullptr);
      if (GELF_ST_TYPE(symbol.st_info) == STT_GNU_IFUNC) object.has_resolver = true;
      if (GELF_ST_BIND(symbol.st_info) == STB_LOCAL) continue;
      std::uint64_t flags = 0;
      if (symbol.st_shndx == SHN_XINDEX) flags = header(wide_index).sh_flags;
      if (symbol.st_shndx < SHN_LORESERVE) flags = header(symbol.st_shndx).sh_flags;
      object.symbols.push_back({text(header(section).sh_link, symbol.st_name),
                                symbol.st_shndx != SHN_UNDEF, (flags & SHF_EXECINSTR) != 0,
                                (flags & SHF_GROUP) != 0});
    }
  }
};

}  // namespace

ElfObject ElfObject::parse(std::string bytes) {
  [[maybe_unused]] static const unsigned initialised = elf_version(EV_CURRENT);
  const std::unique_ptr<Elf, int (*)(Elf*)> elf(elf_memory(bytes.data(), bytes.size()), elf_end);
  if (gelf_getclass(elf.get()) != ELFCLASS64) throw std::runtime_error("it is not 64-bit ELF");
  // To libelf, a file that is cut off has no sections.
  std::size_t count = 0;
  std::size_t names = 0;
  require_sound(elf_getshdrnum(elf.get(), &count) == 0 && count > 0 &&
                elf_getshdrstrndx(elf.get(), &names) == 0);

  ElfReader reader{elf.get(), 4 * bytes.size()};
  ElfObject object;
  Elf_Data* wide_indices = nullptr;  // Each template instance has a section, so 16 bits may not do.
  for (std::size_t i = 0; i < count; ++i) {
    const GElf_Shdr header = reader.header(i);
    object.sections.push_back({reader.text(names, header.sh_name), header.sh_size});
    if (header.sh_type == SHT_SYMTAB_SHNDX)
      wide_indices = elf_getdata(elf_getscn(elf.get(), i), nullptr);
  }
  for (std::size_t i = 0; i < count; ++i) {
    if (reader.header(i).sh_type == SHT_SYMTAB) reader.read_symbols(i, wide_indices, object);
  }
  return object;
}

}  // namespace dojo::grading

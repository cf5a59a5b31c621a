#include "grading/sandbox/elf_object.hpp"

#include <elf.h>

#include <cstring>
#include <stdexcept>

namespace dojo::grading {
namespace {

class ElfReader {
 public:
  explicit ElfReader(std::string_view bytes) : bytes_(bytes) {
    const auto header = item<Elf64_Ehdr>(bytes, 0);
    if (!bytes.starts_with(ELFMAG) || header.e_ident[EI_CLASS] != ELFCLASS64)
      throw std::runtime_error("it is not 64-bit ELF");
    // Each template instance has a section, so the counts can outgrow the header's 16 bits.
    const std::string_view table = from(bytes, header.e_shoff);
    const auto first = item<Elf64_Shdr>(table, 0);
    const std::uint64_t count = header.e_shnum == 0 ? first.sh_size : header.e_shnum;
    for (std::uint64_t i = 0; i < count; ++i) sections_.push_back(item<Elf64_Shdr>(table, i));
    section_names_ = header.e_shstrndx == SHN_XINDEX ? first.sh_link : header.e_shstrndx;
  }

  ElfObject read() {
    ElfObject object;
    for (const Elf64_Shdr& header : sections_) {
      object.sections.push_back({text(section_names_, header.sh_name), header.sh_size});
      if (header.sh_type == SHT_SYMTAB_SHNDX) wide_indices_ = contents(header);
    }
    for (const Elf64_Shdr& header : sections_) {
      if (header.sh_type == SHT_SYMTAB) read_symbols(header, object);
    }
    return object;
  }

 private:
  static void require(bool holds) {
    if (!holds) throw std::runtime_error("it is damaged");
  }

  static std::string_view from(std::string_view bytes, std::uint64_t offset) {
    require(offset <= bytes.size());
    return bytes.substr(offset);
  }

  template <class T>
  static T item(std::string_view table, std::uint64_t index) {
    require(index < table.size() / sizeof(T));
    T value{};
    std::memcpy(&value, &table[index * sizeof(T)], sizeof(T));
    return value;
  }

  [[nodiscard]] const Elf64_Shdr& section(std::uint64_t index) const {
    require(index < sections_.size());
    return sections_[index];
  }

  [[nodiscard]] std::string_view contents(const Elf64_Shdr& header) const {
    return from(bytes_, header.sh_offset).substr(0, header.sh_size);
  }

  std::string text(std::uint64_t table, std::uint64_t offset) {
    const std::string_view rest = from(contents(section(table)), offset);
    const std::string_view name = rest.substr(0, rest.find('\0'));
    // Names may share their bytes, so a small file could otherwise fill the grader's memory.
    name_bytes_ += name.size();
    require(name_bytes_ <= 4 * bytes_.size());
    return std::string(name);
  }

  void read_symbols(const Elf64_Shdr& header, ElfObject& object) {
    const std::string_view table = contents(header);
    for (std::size_t i = 0; i < table.size() / sizeof(Elf64_Sym); ++i) {
      const auto symbol = item<Elf64_Sym>(table, i);
      if (ELF64_ST_TYPE(symbol.st_info) == STT_GNU_IFUNC) object.has_resolver = true;
      if (ELF64_ST_BIND(symbol.st_info) == STB_LOCAL) continue;
      std::uint64_t flags = 0;
      if (symbol.st_shndx == SHN_XINDEX) {
        flags = section(item<Elf64_Word>(wide_indices_, i)).sh_flags;
      } else if (symbol.st_shndx != SHN_UNDEF && symbol.st_shndx < SHN_LORESERVE) {
        flags = section(symbol.st_shndx).sh_flags;
      }
      object.symbols.push_back({text(header.sh_link, symbol.st_name), symbol.st_shndx != SHN_UNDEF,
                                (flags & SHF_EXECINSTR) != 0, (flags & SHF_GROUP) != 0});
    }
  }

  std::string_view bytes_;
  std::vector<Elf64_Shdr> sections_;
  std::uint64_t section_names_ = 0;
  std::string_view wide_indices_;
  std::uint64_t name_bytes_ = 0;
};

}  // namespace

ElfObject ElfObject::parse(std::string_view bytes) { return ElfReader(bytes).read(); }

}  // namespace dojo::grading

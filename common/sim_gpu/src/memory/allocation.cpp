#include "memory/allocation.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <deque>

namespace dojo::sim::detail {
namespace {

constexpr std::uint32_t poison_word = 0x7FF7A5A5;
constexpr std::size_t min_margin = 32U << 10U;
constexpr std::size_t max_retired_blocks = 1024;
constexpr std::size_t max_retired_bytes = 128U << 20U;  // Of addresses only, not of memory.
constexpr std::size_t max_block_bytes = std::size_t{1} << 40U;

struct Blocks {
  std::deque<Allocation*> retired;
  std::size_t retired_bytes = 0;
  std::uint64_t view_ids = 0;
};

void* map_pages(std::size_t bytes) {
  void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return pages == MAP_FAILED ? nullptr : pages;
}

bool assign_pages(Span mapping, Allocation* owner) {
  for (Address page = mapping.begin >> page_map::page_bits;
       page < mapping.end() >> page_map::page_bits; ++page) {
    page_map::Leaf*& leaf = page_map::root.at(page >> page_map::leaf_bits);
    if (leaf == nullptr) leaf = static_cast<page_map::Leaf*>(map_pages(sizeof(page_map::Leaf)));
    if (leaf == nullptr) return false;
    (*leaf)[page % leaf->size()] = owner;
  }
  return true;
}

void unmap(Allocation* allocation) {
  assign_pages(allocation->mapping, nullptr);
  munmap(pointer_to(allocation->mapping.begin), allocation->mapping.size);
  delete allocation;
}

}  // namespace

const char* space_name(MemoryKind kind) {
  constexpr std::array names = {"device", "shared", "pinned", "scratch", "stack"};
  return names.at(static_cast<std::size_t>(kind));
}

std::uint64_t next_view_id() { return ++the<Blocks>().view_ids; }

Allocation* map_allocation(MemoryKind kind, std::size_t header_bytes, std::size_t bytes) {
  if (bytes > max_block_bytes) return nullptr;
  const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  const std::size_t margin = std::max(min_margin, page);
  const std::size_t total = ((bytes + page - 1) / page * page) + (2 * margin);
  const Address start = address_of(map_pages(total));
  if (start == 0) return nullptr;

  auto* allocation = new Allocation();
  allocation->kind = kind;
  allocation->mapping = {start, total};
  allocation->data = {start + margin, bytes};
  allocation->header = {start + margin - header_bytes, header_bytes};
  if (assign_pages(allocation->mapping, allocation)) return allocation;
  unmap(allocation);
  return nullptr;
}

void retire(Allocation& allocation) {
  allocation.is_freed = true;
  allocation.shadow.clear();
  madvise(pointer_to(allocation.mapping.begin), allocation.mapping.size, MADV_DONTNEED);

  auto& blocks = the<Blocks>();
  while (!blocks.retired.empty() && (blocks.retired.size() >= max_retired_blocks ||
                                     blocks.retired_bytes > max_retired_bytes)) {
    blocks.retired_bytes -= blocks.retired.front()->mapping.size;
    unmap(blocks.retired.front());
    blocks.retired.pop_front();
  }
  blocks.retired.push_back(&allocation);
  blocks.retired_bytes += allocation.mapping.size;
}

void poison(Span bytes) {
  std::fill_n(pointer_to<std::uint32_t>(bytes.begin), (bytes.size + 3) / 4, poison_word);
}

bool is_poison_byte(Address address) {
  return *pointer_to<const char>(address) ==
         reinterpret_cast<const char*>(&poison_word)[address % 4];
}

bool holds_poison(Span bytes) {
  for (Address word = bytes.begin / 4 * 4; word < bytes.end(); word += 4) {
    if (*pointer_to<const std::uint32_t>(word) != poison_word) return false;
  }
  return true;
}

}  // namespace dojo::sim::detail

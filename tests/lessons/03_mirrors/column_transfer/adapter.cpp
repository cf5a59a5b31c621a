#include "adapter.hpp"

#include <column_transfer.hpp>

std::vector<double> answer::column_transfer(RowMajor matrix, int j) {
  return ::column_transfer<dojo::Exec>(matrix, j);
}

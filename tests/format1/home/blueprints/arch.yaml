legend: {M: material}
layers: [M.M, M.M, MMM]

package sevens

const ListedRolls = listedRolls

package sevens

import (
	"math/big"
	"sync"
)

// MaxTarget is the highest target whose chance is known.
const MaxTarget = 500

// rollOf returns one of the 36 equally likely rolls.
func rollOf(i int) Roll { return Roll{i/6 + 1, i%6 + 1} }

// odds are those of one target.
type odds struct {
	exact              *big.Rat
	chance, meanBanked float64
}

// oddsByTarget works up from a target of 0. A target is reached if the first roll is no seven and the
// rest of the game reaches what is left. The first roll's points are then banked, along with the rest's own.
var oddsByTarget = sync.OnceValue(func() []odds {
	// Chances and means are numerators over this. A roll scores at least 3, so it keeps every division exact.
	scale := new(big.Int).Exp(big.NewInt(36), big.NewInt(MaxTarget/3+1), nil)
	chances, means := []*big.Int{scale}, []*big.Int{new(big.Int)}
	all := []odds{{exact: big.NewRat(1, 1), chance: 1}}
	for target := 1; target <= MaxTarget; target++ {
		chance, mean := new(big.Int), new(big.Int)
		for i := range 36 {
			if r := rollOf(i); !r.Seven() {
				left := max(target-r.Points(), 0)
				chance.Add(chance, chances[left])
				mean.Add(mean, means[left])
				mean.Add(mean, new(big.Int).Mul(big.NewInt(int64(r.Points())), chances[left]))
			}
		}
		chances, means = append(chances, chance.Div(chance, big.NewInt(36))), append(means, mean.Div(mean, big.NewInt(36)))
		o := odds{exact: new(big.Rat).SetFrac(chance, scale)}
		o.chance, _ = o.exact.Float64()
		o.meanBanked, _ = new(big.Rat).SetFrac(mean, scale).Float64()
		all = append(all, o)
	}
	return all
})

// ExactWinChance returns the chance that a game's score is at or above the
// target. It panics unless the target is from 0 to [MaxTarget], as do the next two.
func ExactWinChance(target int) *big.Rat { return new(big.Rat).Set(oddsByTarget()[target].exact) }

// WinChance returns the float64 nearest to [ExactWinChance].
func WinChance(target int) float64 { return oddsByTarget()[target].chance }

// MeanBanked returns the mean points of a player who banks the score on
// reaching the target, and has nothing if a seven comes first.
func MeanBanked(target int) float64 { return oddsByTarget()[target].meanBanked }

// FairestTarget returns the target whose win chance is nearest to one half.
func FairestTarget() int {
	target := 1
	for WinChance(target) > 0.5 {
		target++
	}
	if WinChance(target-1)-0.5 < 0.5-WinChance(target) {
		return target - 1
	}
	return target
}

// Mean returns the exact mean score.
func Mean() float64 {
	sevens, points, _ := moments()
	return points / sevens
}

// Variance returns the exact variance of the score.
func Variance() float64 {
	sevens, _, squares := moments()
	return squares/sevens + Mean()*Mean()
}

// moments sums the sevens, the points and their squares over the 36 rolls.
func moments() (sevens, points, squares float64) {
	for i := range 36 {
		r := rollOf(i)
		if r.Seven() {
			sevens++
		}
		points += float64(r.Points())
		squares += float64(r.Points() * r.Points())
	}
	return sevens, points, squares
}

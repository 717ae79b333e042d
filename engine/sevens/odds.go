package sevens

import (
	"math/big"
	"sync"
)

// MaxTarget is the highest target whose chance is known.
const MaxTarget = 500

// rollOf returns one of the 36 equally likely rolls.
func rollOf(i int) Roll { return Roll{i/6 + 1, i%6 + 1} }

// oddsScale returns a denominator for the odds of every target. A roll scores at
// least 3, so it keeps every division exact.
func oddsScale() *big.Int { return new(big.Int).Exp(big.NewInt(36), big.NewInt(MaxTarget/3+1), nil) }

// winChances holds the chance of reaching each target. A target is reached if
// the first roll is no seven and the rest of the game reaches what is left.
var winChances = sync.OnceValue(func() []*big.Rat {
	scale := oddsScale()
	scaled := []*big.Int{scale}
	chances := []*big.Rat{big.NewRat(1, 1)}
	for target := 1; target <= MaxTarget; target++ {
		sum := new(big.Int)
		for i := range 36 {
			if r := rollOf(i); !r.Seven() {
				sum.Add(sum, scaled[max(target-r.Points(), 0)])
			}
		}
		scaled = append(scaled, sum.Div(sum, big.NewInt(36)))
		chances = append(chances, new(big.Rat).SetFrac(sum, scale))
	}
	return chances
})

// ExactWinChance returns the chance that a game's score is at or above the
// target. It panics unless the target is from 0 to [MaxTarget].
func ExactWinChance(target int) *big.Rat {
	return new(big.Rat).Set(winChances()[target])
}

// WinChance returns the float64 nearest to [ExactWinChance].
func WinChance(target int) float64 {
	chance, _ := winChances()[target].Float64()
	return chance
}

// meansBanked holds [MeanBanked] for each target. The first roll's points are
// banked if the rest of the game reaches what is left, along with the rest's own.
var meansBanked = sync.OnceValue(func() []float64 {
	scale := oddsScale()
	chances := make([]*big.Int, MaxTarget+1)
	for target, chance := range winChances() {
		chances[target] = new(big.Int).Div(scale, chance.Denom())
		chances[target].Mul(chances[target], chance.Num())
	}
	scaled, means := []*big.Int{new(big.Int)}, make([]float64, MaxTarget+1)
	for target := 1; target <= MaxTarget; target++ {
		sum := new(big.Int)
		for i := range 36 {
			if r := rollOf(i); !r.Seven() {
				left := max(target-r.Points(), 0)
				sum.Add(sum, scaled[left])
				sum.Add(sum, new(big.Int).Mul(big.NewInt(int64(r.Points())), chances[left]))
			}
		}
		scaled = append(scaled, sum.Div(sum, big.NewInt(36)))
		means[target], _ = new(big.Rat).SetFrac(sum, scale).Float64()
	}
	return means
})

// MeanBanked returns the mean points of a player who banks the score on
// reaching the target, and has nothing if a seven comes first. It panics unless
// the target is from 0 to [MaxTarget].
func MeanBanked(target int) float64 { return meansBanked()[target] }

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

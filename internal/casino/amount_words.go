package casino

import "fmt"

// UserMessage marks the error as fit to show.
func (e *AmountError) UserMessage() string {
	const hint = " Type an amount such as `50`, `1,000`, `1.5k`, `2m`, `all`, `half` or `25%`."
	switch e.Why {
	case Ambiguous:
		return fmt.Sprintf("That could mean `%s` or `%s`. Type the one you mean.", e.Readings[0], e.Readings[1])
	case DecimalComma:
		return fmt.Sprintf("That looks like a decimal comma. If you mean `%s`, type that.", e.Readings[0])
	case Negative:
		return "An amount cannot be negative." + hint
	case NotWhole:
		return "Chips come whole." + hint
	case OutOfRange:
		return "No amount may be over 1,000,000,000,000 chips." + hint
	case ShareOutOfRange:
		return "A share must be above 0% and at most 100%." + hint
	default:
		return "I can't read that amount." + hint
	}
}

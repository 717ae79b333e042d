package bank

import "fmt"

// A trouble is a way in which the storage can fail, worded for the host.
type trouble string

const (
	diskFull   trouble = "cannot be written, as its disk is full or failing: free some space, and play goes on where it stopped"
	damaged    trouble = "is damaged, or is not a database, and has been left as it is: move it aside and bring back a backup with `saloon restore FILE`"
	readOnly   trouble = "cannot be written: check the permissions on it and, for a file, on its folder"
	unanswered trouble = "is not answering"
)

// A Fault is a failure of the storage itself, not of what was asked of it.
type Fault struct {
	database string
	trouble  trouble
	cause    error
}

func (f *Fault) Error() string {
	return fmt.Sprintf("the database %s %s (%v)", f.database, f.trouble, f.cause)
}

func (f *Fault) Unwrap() error { return f.cause }

// UserMessage words the fault for a player.
func (f *Fault) UserMessage() string {
	switch f.trouble {
	case unanswered:
		// A connection can break after the commit and before its answer.
		return "I can't reach the books just now. Your chips are safe: try again in a moment, and `/history` will show whether that counted."
	case diskFull:
		return "The books are out of disk space, so that did not count. Your chips are safe. Please tell whoever hosts this bot."
	default:
		return "The books can't be used just now, so that did not count. Please tell whoever hosts this bot."
	}
}

// OnFault has every [Fault] reported to the host as well as returned.
// Call it before the bank is in use.
func (b *Bank) OnFault(report func(error)) { b.onFault = report }

// explain turns a failure of the storage into a [Fault], and leaves other errors alone.
func (b *Bank) explain(err error) error {
	if err == nil {
		return nil
	}
	trouble := b.dialect.diagnose(err)
	if trouble == "" {
		return err
	}
	fault := &Fault{b.name, trouble, err}
	if b.onFault != nil {
		b.onFault(fault)
	}
	return fault
}

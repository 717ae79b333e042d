package week_test

import (
	"testing"

	"github.com/saloon/saloon/internal/chat/chattest"
)

func TestTranscripts(t *testing.T) { chattest.PlayTranscripts(t) }

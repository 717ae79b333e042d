// Package discord speaks Discord's protocols: the gateway, the HTTP endpoint
// for interactions, and REST with its rate limits. It knows no handler.
package discord

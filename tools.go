package memq

// Building memq needs only Go, because the generated parser is committed. Changing the grammar needs
// the ANTLR tool, a Java program that go.mod cannot pin: grammar/generate.sh pins, finds and runs it.

//go:generate sh grammar/generate.sh

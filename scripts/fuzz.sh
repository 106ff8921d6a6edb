#!/bin/sh
# Usage: fuzz.sh PATTERN TIME MODULE...
# Runs each matching fuzz target in turn, as go test takes only one at a time. It goes on
# after a failure, so that one long run finds all that it can.
set -eu

pattern=$1 time=$2
shift 2
passed=0 failed=0

for module; do
	# The listing names a package's targets, then the package on a line that starts "ok".
	listing=$(go -C "$module" test -list "$pattern" ./...) || {
		echo "$listing" >&2
		exit 1
	}
	for target in $(echo "$listing" | awk '
		/^Fuzz/ { names[count++] = $1 }
		/^ok/ { for (i = 0; i < count; i++) print $2 ":" names[i]; count = 0 }'); do
		echo "== $target"
		# By default a minute may go on shrinking each input that merely reaches new code.
		if go -C "$module" test -run '^$' -fuzz "^${target#*:}\$" -fuzztime "$time" \
			-fuzzminimizetime 2s "${target%:*}"; then
			passed=$((passed + 1))
		else
			failed=$((failed + 1))
		fi
	done
done

echo "fuzz: $passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]

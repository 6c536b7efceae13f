package dev.counterfoil.releases;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.counterfoil.testing.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What release 1 promised, as a file of facts, one a line. A later release may add facts, but not drop one. A fact that
 * begins with {@value #DUTY} is something that callers must supply, so those may be dropped and not added.
 */
public record Baseline(List<String> facts) {
    /** Begins a fact of the form {@code duty SUBJECT: what}. It binds only if the baseline knows {@code SUBJECT}. */
    public static final String DUTY = "duty ";

    /** Where release 1's files are kept. */
    public static final Path FOLDER = Path.of("src", "test", "resources", "release-1");

    public static Baseline read(String name) {
        return new Baseline(Tools.unchecked(() -> Files.readAllLines(FOLDER.resolve(name), UTF_8)));
    }

    /** Returns each way in which today's facts break the promise. */
    public List<String> brokenBy(Collection<String> today) {
        Set<String> now = Set.copyOf(today);
        Stream<String> gone = facts.stream().filter(fact -> !fact.startsWith(DUTY) && !now.contains(fact));
        Stream<String> demanded = today.stream()
                .filter(fact -> fact.startsWith(DUTY) && !facts.contains(fact))
                .filter(fact -> facts.contains(fact.substring(DUTY.length(), fact.indexOf(':'))));
        return Stream.concat(gone.map(fact -> "gone: " + fact), demanded.map(fact -> "new " + fact))
                .toList();
    }
}

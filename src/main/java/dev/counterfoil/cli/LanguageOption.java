package dev.counterfoil.cli;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Language;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The language of a file that people will read. What the command itself prints stays English. */
public final class LanguageOption {
    @Option(names = "--lang", paramLabel = "CODE")
    private @Nullable String code;

    /** Returns the language, which may be named only if a file is written. */
    public Language read(boolean writesFile) {
        String given = code;
        if (given == null) {
            return Language.NEUTRAL;
        }
        if (!writesFile) {
            throw InvalidInputException.because("files.language-needs-file");
        }
        return Language.findSpoken(given.strip())
                .map(Language::of)
                .orElseThrow(() -> InvalidInputException.because(
                        "files.no-such-language",
                        given,
                        Language.SPOKEN.stream().map(Locale::getLanguage).toList()));
    }
}

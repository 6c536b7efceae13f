package dev.counterfoil.desktop.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Detail;
import dev.counterfoil.model.EntryKind;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class DetailLinesTest {
    @Test
    void everyKindAndEveryLineOfAnEntryHasAName() {
        assertThat(EntryKind.values())
                .allMatch(kind -> EntryTexts.TEXT
                        .find("kind." + kind.name().toLowerCase(Locale.ROOT))
                        .isPresent());
        assertThat(Detail.values())
                .allMatch(line -> DetailLines.LEFT_OUT.contains(line.word())
                        || EntryTexts.TEXT.find("line." + line.word()).isPresent());
    }
}

package dev.counterfoil.desktop.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.EntryKind;
import org.junit.jupiter.api.Test;

class EntryTextsTest {
    @Test
    void everyKindOfEntryHasAName() {
        assertThat(EntryKind.values())
                .allMatch(kind -> EntryTexts.TEXT.find("kind." + kind.word()).isPresent());
    }
}

import { signal } from '@preact/signals';

const KEY = 'steelyard:theme';
const THEMES = ['auto', 'light', 'dark'];
const theme = signal('auto');

export function applyTheme(chosen?: string): void {
  try {
    if (chosen) localStorage.setItem(KEY, chosen);
    theme.value = localStorage.getItem(KEY) ?? 'auto';
  } catch {
    theme.value = chosen ?? 'auto';
  }
  document.documentElement.dataset.theme = theme.value;
}

export function ThemeChoice() {
  return (
    <select
      class="plain"
      aria-label="Colours"
      value={theme.value}
      onChange={({ currentTarget }) => applyTheme(currentTarget.value)}
    >
      {THEMES.map((each) => (
        <option key={each} value={each}>
          {each === 'auto' ? 'System colours' : each === 'light' ? 'Light' : 'Dark'}
        </option>
      ))}
    </select>
  );
}

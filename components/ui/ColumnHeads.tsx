import type { ReactElement } from "react";

export function ColumnHeads({ headings }: { readonly headings: readonly (string | number)[] }): ReactElement {
  return (
    <thead>
      <tr>
        {headings.map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
  );
}

# In the repository's settings, under Pages, set the source to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  test:
    uses: ./.github/workflows/test.yml

  publish:
    needs: test
    permissions:
      contents: read
      pages: write
      id-token: write
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: npm run build
      - id: site
        uses: actions/configure-pages@v5
      - name: Give the preview picture its full address, which link previews need
        run: sed -i "s|\"preview.jpg\"|\"$SITE/preview.jpg\"|" dist/index.html
        env:
          SITE: ${{ steps.site.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4

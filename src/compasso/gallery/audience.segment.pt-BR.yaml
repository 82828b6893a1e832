name: Público dos comunicados
